<!-- A round's pairings in the order of the boards, with room for each result. -->
<script lang="ts">
  import type { RoundView } from '../../api/types';
  import type { Field } from '../field';
  import { boardText, figure, sideNames } from '../naming';
  import { words as shared } from '../words';

  let { field, round }: { field: Field; round: RoundView } = $props();
  const { heads } = $derived(shared());
</script>

{#snippet headings(side: string)}
  <th>{heads.number}</th>
  <th class="words name">{side}</th>
  <th>{heads.points}</th>
{/snippet}

{#snippet player(number: number | null)}
  {const points = $derived(field.pointsBefore(number, round.round))}
  <td>{number}</td>
  <td class="words">{field.name(number)}<small>{field.at(number)?.team}</small></td>
  <td>{points === null ? '' : figure(points)}</td>
{/snippet}

<table class="figures">
  <thead>
    <tr>
      <th>{heads.board}</th>
      {@render headings(sideNames(field.tournament)[0])}
      <th class="result">{heads.result}</th>
      {@render headings(sideNames(field.tournament)[1])}
    </tr>
  </thead>
  <tbody>
    {#each round.boards as board (board.board)}
      <tr>
        <td class="main">{board.bye ? '' : board.board}</td>
        {@render player(board.first)}
        <td class="main">{boardText(field.tournament, board)}</td>
        {@render player(board.second)}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .name {
    width: 29%;
  }

  .result {
    width: 13%;
  }
</style>
