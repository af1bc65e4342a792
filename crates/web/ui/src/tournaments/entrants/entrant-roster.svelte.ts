// A roster of entrants as an arbiter works on it: names, with the columns of teams and ratings.
import { findDetails, layOutEntrants, type Detail } from '../../roster/details';
import { Roster } from '../../roster/roster.svelte';
import { linesOf } from './lines';

export class EntrantRoster {
  readonly roster = new Roster(layOutEntrants);
  /** A merged cell has its text in its first row alone. */
  fillsTeams = $state(false);

  private readonly found = $derived(findDetails(this.roster.layout, this.roster.choice.columns));
  /** What was chosen by hand stands until other columns are found. */
  private chosen = $state.raw({ over: '', columns: {} });

  readonly columns = $derived({
    ...this.found,
    ...(this.chosen.over === JSON.stringify(this.found) && this.chosen.columns),
  });
  readonly lines = $derived(
    linesOf(
      this.roster.layout,
      this.roster.entries.filter((entry) => this.roster.takes(entry)),
      this.columns,
      this.fillsTeams,
    ),
  );

  choose(detail: Detail, column: number | null): void {
    const columns = { ...this.columns, [detail]: column };
    this.chosen = { over: JSON.stringify(this.found), columns };
  }
}
