// A tournament's entrants, found by their starting numbers and named in the person's language.
import type { Tournament, TournamentPerson, TournamentStanding } from '../api/types';
import { computerName, personName } from '../games/naming';

export type Entrant = TournamentStanding;

export function entrantName(it: TournamentPerson & { level?: number | null }): string {
  return it.level ? computerName(it.level) : personName(it.name);
}

export class Field {
  private readonly byNumber: Map<number, Entrant>;

  constructor(readonly tournament: Tournament) {
    this.byNumber = new Map(tournament.standings.map((it) => [it.number, it]));
  }

  get inOrder(): Entrant[] {
    return [...this.byNumber.values()].sort((a, b) => a.number - b.number);
  }

  get own(): Entrant | undefined {
    return this.tournament.standings.find((it) => it.entrant === this.tournament.you.entrant);
  }

  get hasTeams(): boolean {
    return this.tournament.teams.length > 0;
  }

  at(number: number | null): Entrant | undefined {
    return number === null ? undefined : this.byNumber.get(number);
  }

  name(number: number | null): string {
    const entrant = this.at(number);
    return entrant ? entrantName(entrant) : '';
  }

  /** An arena's points are not those of rounds. */
  pointsBefore(number: number | null, round: number): number | null {
    const scores = this.tournament.system === 'arena' ? null : this.at(number)?.scores;
    return scores?.slice(0, round - 1).reduce((sum, score) => sum + score, 0) ?? null;
  }

  /** Whether `text` is part of their name or their team's. */
  matches(number: number | null, text: string): boolean {
    const known = `${this.name(number)}\n${this.at(number)?.team ?? ''}`;
    return searchable(known).includes(searchable(text));
  }
}

export function searchable(text: string): string {
  return text.normalize('NFKC').toLowerCase().trim();
}
