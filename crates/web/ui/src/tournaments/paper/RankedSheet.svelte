<!-- The standings of players and teams, or the crosstable, on paper. -->
<script lang="ts">
  import type { Field } from '../field';
  import { roundName } from '../naming';
  import { crosstable } from '../standings/crosstable';
  import { countingRules, tieBreaksOf } from '../standings/rules';
  import StandingsTable from '../standings/StandingsTable.svelte';
  import TeamTable from '../standings/TeamTable.svelte';
  import { words as standingsWords } from '../standings/words';
  import { words as shared } from '../words';
  import Paper from './Paper.svelte';
  import { words } from './words';

  /** How many columns of figures fit beside the names: upright, then sideways with teams and without. */
  const [UPRIGHT_COLUMNS, COLUMNS_WITH_TEAMS, LANDSCAPE_COLUMNS] = [10, 18, 24];

  let { field, withGames }: { field: Field; withGames: boolean } = $props();
  const { tournament } = $derived(field);
  const { standings, teams, rounds, status, plan } = $derived(tournament);
  const games = $derived(withGames ? crosstable(field) : null);
  const columns = $derived((games?.heads.length ?? 0) + tieBreaksOf(tournament).length);
  const title = $derived(
    [
      status === 'over' ? words().final : roundName(tournament, rounds.length),
      shared().sheets[withGames ? 'crosstable' : 'standings'],
    ].join(' · '),
  );
</script>

<Paper {tournament} {title} landscape={columns > UPRIGHT_COLUMNS}>
  <div class={{ games }} style:--scale={Math.min(1, LANDSCAPE_COLUMNS / columns)}>
    <StandingsTable
      {field}
      rows={standings}
      {withGames}
      wide={!withGames || (columns > UPRIGHT_COLUMNS && columns <= COLUMNS_WITH_TEAMS)}
    />
  </div>
  <p>{games?.key} {countingRules(tournament)}</p>
  {#if !withGames && teams.length > 0}
    <h2>{standingsWords().views.teams}</h2>
    <TeamTable {field} rows={teams} />
    <p>{standingsWords().teamRules[plan.team_order ?? 'points'](plan.team_size ?? 0)}</p>
  {/if}
</Paper>

<style>
  .games {
    --cell-padding: 0.2em 0.3em;

    font-size: calc(9.5pt * var(--scale));
  }

  p {
    margin-top: 2mm;
    font-size: 8.5pt;
  }

  h2 {
    margin: 7mm 0 2mm;
    font-size: 13pt;
    text-align: center;
    break-after: avoid;
  }
</style>
