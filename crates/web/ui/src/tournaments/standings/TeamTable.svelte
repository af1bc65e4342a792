<!-- Teams in the order of their ranks, each with the players who count for it. -->
<script lang="ts">
  import type { TeamStanding } from '../../api/types';
  import type { Field } from '../field';
  import { figure } from '../naming';
  import { words as shared } from '../words';
  import { words } from './words';

  let { field, rows }: { field: Field; rows: TeamStanding[] } = $props();
  const { heads } = $derived(shared());
  const byRanks = $derived(field.tournament.plan.team_order === 'ranks');
  const named = (number: number) => `${field.name(number)} (${field.at(number)?.rank})`;
</script>

<table class="figures">
  <thead>
    <tr>
      <th>{heads.rank}</th><th class="words">{heads.team}</th><th>{heads.points}</th><th>
        {words().rankSum}
      </th>
    </tr>
  </thead>
  <tbody>
    {#each rows as { rank, team, players, points, rank_sum } (team)}
      <tr>
        <td>{rank}</td>
        <th class="words" scope="row">{team}<small>{shared().list(players.map(named))}</small></th>
        <td class={{ main: !byRanks }}>{figure(points)}</td>
        <td class={{ main: byRanks }}>{rank_sum}</td>
      </tr>
    {/each}
  </tbody>
</table>
