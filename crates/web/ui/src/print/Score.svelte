<!-- A record's moves on paper, with its comments, variations and diagrams. -->
<script lang="ts">
  import type { RecordView } from '../api/types';
  import { notation } from '../settings/preferences.svelte';
  import { choices } from './choices.svelte';
  import Diagram from './Diagram.svelte';
  import { typeset } from './typeset';
  import { words } from './words';

  let { record }: { record: RecordView } = $props();

  /** A column has no room to indent further. */
  const DEEPEST = 5;
</script>

{#each typeset(record, choices, notation()) as { depth, moves, comment, figure }, at (at)}
  {#if moves.length > 0}
    <p class={['moves', { variation: depth > 0 }]} style:--depth={Math.min(depth, DEEPEST)}>
      {#each moves as move, index (index)}<span class="move">{move}</span><wbr />{/each}
      {#if depth > 0}<span class="comment">{comment}</span>{/if}
    </p>
  {/if}
  {#if figure}<Diagram {record} {figure} />{/if}
  {#if comment && depth === 0}<p class="comment">{comment}</p>{/if}
{/each}
{#if record.plies === 0}<p>{words().noMoves}</p>{/if}

<style>
  p {
    margin-bottom: 1.2mm;
    line-height: 1.5;
  }

  .moves {
    font-weight: 700;
  }

  .move {
    display: inline-block;
    margin-right: 0.6em;
  }

  .variation {
    margin-left: calc(var(--depth) * 3mm - 2mm);
    padding-left: 2mm;
    border-left: 0.2mm solid var(--line);
    font-size: 9pt;
    font-weight: 400;
  }

  .comment {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
