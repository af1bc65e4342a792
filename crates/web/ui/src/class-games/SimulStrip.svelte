<!-- How a simul stands. It takes the giver on to the next board that waits. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { explain } from '../api/refusals';
  import { wallPath } from '../classes/paths';
  import Icon from '../kit/Icon.svelte';
  import Switch from '../kit/Switch.svelte';
  import type { LiveTable } from '../table/live-table.svelte';
  import { words as tableWords } from '../table/words';
  import { leadTo, type Simul } from './simul.svelte';
  import { words } from './simul-words';

  /** Long enough to see one's move land. */
  const LINGER_MS = 450;

  let { simul, live }: { simul: Simul; live: LiveTable } = $props();
  const w = $derived(words());
  const { wall, waitsHere, nextWaiting, goesOn, score } = $derived(simul);
  const isOver = $derived(simul.table.status === 'over');
  /** A board that was opened by hand, while others wait, is there to be looked at. */
  let isOnTheRound = untrack(() => simul.wasLedHere);
  let isDone = $state(false);

  $effect(() => untrack(() => wall.watch()));
  $effect(() => {
    if (isOver) untrack(() => simul.seeEnding());
  });
  $effect(() => {
    isOnTheRound ||= waitsHere || (wall.value !== null && nextWaiting === null);
    // A pupil who replies at once does not keep the giver from those who waited first.
    if (isOver || !goesOn || (waitsHere && nextWaiting === null)) isDone = false;
    else if (!waitsHere) isDone = isOnTheRound;
  });
  $effect(() => {
    const next = nextWaiting;
    if (!isDone || next === null) return;
    const timer = setInterval(() => isBusy() || leadTo(next, { replace: true }), LINGER_MS);
    return () => clearInterval(timer);
  });

  function isBusy(): boolean {
    const field = document.activeElement;
    const isTyping = field instanceof HTMLInputElement && field.type === 'text' && !!field.value;
    const isAsked = document.querySelector('[role=dialog]') !== null;
    return isTyping || isAsked || live.awaited !== null || live.rewound !== null;
  }
</script>

<section aria-label={w.simul}>
  <a class="button bare" href={wallPath(wall.id)} aria-label={tableWords().actions.class}>
    <Icon name="back" />
  </a>
  <div class="grow">
    <h1 class="one-line">
      {#if wall.value}{w.waiting(simul.waiting, simul.playing)}{:else}{w.simul}{/if}
    </h1>
    <p class={['one-line', wall.trouble ? 'trouble' : 'quiet']}>
      {#if wall.trouble}
        {explain(wall.trouble)}
      {:else if wall.value}
        {w.score(score.won, score.drawn, score.lost)}
      {:else}&nbsp;{/if}
    </p>
  </div>
  <div class="switch"><Switch label={w.goesOn} bind:checked={simul.goesOn} /></div>
</section>

<style>
  section {
    display: flex;
    align-items: center;
    height: 100%;
  }

  a {
    min-height: 36px;
  }

  h1 {
    font-size: 0.9375rem;
    line-height: 1.15;
  }

  p,
  .switch {
    font-size: 0.75rem;
    line-height: 1.2;
  }

  .switch :global(label) {
    gap: 6px;
    min-height: 36px;
  }

  :global(.three-columns) section {
    flex-wrap: wrap;
    height: auto;
  }

  :global(.three-columns) h1 {
    font-size: 1.2rem;
  }

  :global(.three-columns) p,
  :global(.three-columns) .switch {
    margin-top: 4px;
    font-size: 0.875rem;
  }

  :global(.three-columns) .switch {
    width: 100%;
  }
</style>
