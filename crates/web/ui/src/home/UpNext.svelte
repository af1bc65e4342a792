<!-- What is next for this person. It has one height whatever it holds, so that news moves no button. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import type { Snapshot } from '../api/types';
  import { shield } from '../kit/double-tap';
  import Icon from '../kit/Icon.svelte';
  import { chosen } from '../puzzles/chosen-game.svelte';
  import { dailyPath } from '../puzzles/paths';
  import { words } from './words';

  let { tables }: { tables: Snapshot[] | null } = $props();
  let count = $state(0);
  const isKnown = $derived(Boolean(club.user || tables?.length));

  /** New homework pushes the rest of the page down. A tap that was already on its way is lost. */
  function guardWhenPushed(section: HTMLElement) {
    let place: number | undefined;
    const observer = new ResizeObserver(() => {
      if (getComputedStyle(section).visibility === 'hidden') return;
      const pushed = section.offsetTop - (place ?? section.offsetTop);
      const top = section.getBoundingClientRect().top - pushed;
      if (pushed > 0) shield({ left: 0, top, width: innerWidth, height: innerHeight - top });
      place = section.offsetTop;
    });
    observer.observe(section.parentElement ?? section);
    return () => observer.disconnect();
  }
</script>

{#snippet nothing()}<p class="empty quiet">{words().nothingNext}</p>{/snippet}

<section aria-label={words().upNext} {@attach club.user?.pupil && guardWhenPushed}>
  <h2>
    {words().upNext}
    {#if isKnown && count > 1}<span class="tag alarm">{count}</span>{/if}
  </h2>
  <div>
    {#if isKnown}
      {#await import('./Errands.svelte').catch(() => null) then list}
        {#if list}<list.default {tables} {nothing} bind:count />{/if}
      {/await}
    {:else}
      {@render nothing()}
    {/if}
  </div>
  <a class="button" href={dailyPath(chosen.game)}><Icon name="bulb" />{words().daily}</a>
</section>

<style>
  section {
    display: grid;
    grid-template: 1.4rem 3.75rem / minmax(0, 1fr) auto;
    gap: 4px 8px;
    margin-bottom: clamp(12px, 2vw, 24px);
  }

  h2 {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    gap: 6px;
    font-size: 0.9375rem;
  }

  p {
    height: 100%;
    padding: 0 8px;
    line-height: 1.2;
  }

  a {
    border-radius: var(--radius);
  }

  a > :global(svg) {
    color: var(--accent);
  }

  @media (max-width: 859px) {
    a {
      flex-direction: column;
      gap: 2px;
      width: 5.25em;
      padding: 0 2px;
      font-size: 0.8125rem;
    }

    a:lang(en) {
      width: 5.5em;
      font-size: min(0.75rem, 13px);
    }
  }
</style>
