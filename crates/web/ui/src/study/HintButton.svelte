<!-- Asks for a good move in a game against the computer. The board draws it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Snapshot } from '../api/types';
  import { isOurTurn } from '../games/seats';
  import type { LiveTable } from '../table/live-table.svelte';
  import { askAt, hintAt, hinting, momentOf, offersHints } from './hint.svelte';
  import { stepText } from './notation';
  import { words } from './words';

  let { table, live }: { table: Snapshot; live: LiveTable } = $props();

  const hint = $derived(hintAt(table));
  const moment = $derived(momentOf(table));

  $effect(() => {
    void moment;
    return () => hinting.stop();
  });
  $effect(() => {
    const error = hinting.trouble;
    if (error) untrack(() => live.tell({ kind: 'refused', error }));
    hinting.trouble = null;
  });

  function ask() {
    live.show(Infinity);
    if (!hint && hinting.state !== 'running') askAt(table);
  }
</script>

{#if offersHints(table)}
  <button
    class="button"
    disabled={!isOurTurn(table)}
    aria-busy={hinting.state === 'running'}
    onclick={ask}
  >
    {words().hint}
  </button>
  <span class="unseen" aria-live="polite">{hint ? words().hinted(stepText(hint)) : ''}</span>
{/if}

<style>
  [aria-busy='true'] {
    cursor: progress;
    animation: pulse 0.5s ease-in-out infinite alternate;
  }

  @keyframes pulse {
    to {
      background: var(--line);
    }
  }
</style>
