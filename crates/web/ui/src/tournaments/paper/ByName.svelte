<!-- A round's pairings in the order of the players' names, so that each can find their board. -->
<script lang="ts">
  import type { RoundView } from '../../api/types';
  import { entrantName, type Field } from '../field';
  import { sideNames } from '../naming';
  import { meetingsOf } from '../standings/crosstable';
  import { words as shared } from '../words';

  let { field, round }: { field: Field; round: RoundView } = $props();
  const { heads, byes } = $derived(shared());
  const meetings = $derived(meetingsOf({ ...field.tournament, rounds: [round] }));
  /** Chinese names go by their pinyin, whatever the page's language. */
  const { compare } = new Intl.Collator('zh', { numeric: true });
  const players = $derived(field.inOrder.sort((a, b) => compare(entrantName(a), entrantName(b))));
</script>

<table class="figures">
  <thead>
    <tr>
      <th class="words">{heads.name}</th>
      {#if field.hasTeams}<th class="words">{heads.team}</th>{/if}
      <th class="short">{heads.board}</th>
      <th class="short">{heads.side}</th>
      <th class="words">{heads.opponent}</th>
    </tr>
  </thead>
  <tbody>
    {#each players as it (it.entrant)}
      {#each meetings.get(it.number) ?? [] as { board, opponent, movesFirst } (board.board)}
        <tr>
          <td class="words main">{entrantName(it)}</td>
          {#if field.hasTeams}<td class="words">{it.team}</td>{/if}
          {#if board.bye}
            <td colspan="3">{byes[board.bye]}</td>
          {:else}
            <td class="main">{board.board}</td>
            <td class="short">{sideNames(field.tournament)[movesFirst ? 0 : 1]}</td>
            <td class="words">{field.name(opponent)}</td>
          {/if}
        </tr>
      {/each}
    {/each}
  </tbody>
</table>

<style>
  .short {
    white-space: nowrap;
  }
</style>
