<!-- Places the parts of a record. The window alone sizes the board, so no comment can move it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  type Props = Record<'facts' | 'board' | 'moves' | 'notes' | 'actions', Snippet> & {
    /** The board's width over its height. */
    aspect: number;
    /** Whether the steps and the actions join the facts, in one row. */
    compact: boolean;
    /** Whether the actions then need all of that row. */
    hasWideActions?: boolean;
    /** A row above the facts, for the way through a collection. */
    steps?: Snippet;
  };

  let { aspect, compact, hasWideActions = false, steps, ...parts }: Props = $props();
</script>

<div
  class={['record', { stepped: steps, compact, wide: compact && hasWideActions }]}
  style:--aspect={aspect}
>
  {#each ['facts', 'board', 'moves', 'notes', 'actions'] as const as name (name)}
    <div class={name} style:grid-area={name}>
      {#if steps && name === 'facts'}<div class="steps">{@render steps()}</div>{/if}
      {@render parts[name]()}
    </div>
  {/each}
</div>

<style>
  .record {
    --facts-height: 2.75rem;

    display: grid;
    grid-template:
      'facts' var(--facts-height)
      'board' minmax(0, calc(100vw / var(--aspect)))
      'moves' 32px
      'notes' minmax(9.5rem, 1fr)
      'actions' 44px / minmax(0, 1fr);
    gap: 4px;
    height: 100%;
    padding: 5px 6px 4px;
  }

  .record > div {
    min-height: 0;
  }

  .stepped {
    --facts-height: calc(2.75rem + 34px);
  }

  .stepped .facts {
    display: grid;
    grid-template: 34px minmax(0, 1fr) / minmax(0, 1fr);
    align-items: start;
  }

  .board {
    position: relative;
  }

  @media (orientation: portrait) {
    .record:not(.compact) .board {
      margin: 0 -6px;
    }
  }

  .actions {
    display: flex;
    gap: 6px;
  }

  .actions > :global(.button:not(.more)) {
    flex: 1 1 auto;
    gap: 2px;
    padding: 0 6px;
    font-size: 0.9375rem;
  }

  @media (orientation: landscape) {
    .record {
      --board-width: min(100vw - 322px, (100vh - 12px) * var(--aspect));

      grid-template:
        'board facts' var(--facts-height)
        'board moves' 32px
        'board notes' minmax(0, 1fr)
        'board actions' 44px / var(--board-width) minmax(0, 360px);
      justify-content: center;
      gap: 6px 10px;
      padding: 6px;
    }
  }

  @media (orientation: landscape) and (min-width: 900px) and (min-height: 600px) {
    .record {
      --board-width: min(100vw - 62px - 22rem, (100vh - 40px) * var(--aspect));

      grid-template:
        'board facts' var(--facts-height)
        'board moves' minmax(0, 1fr)
        'board notes' minmax(0, 1.4fr)
        'board actions' 44px / var(--board-width) 22rem;
      max-height: max(600px, var(--board-width) / var(--aspect) + 40px);
      gap: 10px 22px;
      padding: 20px;
    }
  }

  @media (orientation: landscape) and (min-width: 1200px) and (min-height: 600px) {
    .record {
      --board-width: min(100vw - 84px - 37rem, (100vh - 96px) * var(--aspect));

      grid-template:
        'facts board notes' fit-content(42%)
        'moves board notes' minmax(0, 1fr)
        'moves board actions' 44px / minmax(17rem, 20rem) var(--board-width) minmax(20rem, 23rem);
    }

    .stepped .facts {
      grid-template-rows: auto minmax(0, 1fr);
      gap: 10px;
    }
  }

  .compact {
    grid-template:
      'facts actions' 40px
      'board board' minmax(0, calc(100vw / var(--aspect)))
      'moves moves' 32px
      'notes notes' minmax(max(136px, 16vh), 1fr) / minmax(0, 1fr) auto;
    gap: 2px 0;
    padding: 2px 0;
  }

  .compact .facts {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: center;
  }

  /* Two lines share the row, whatever the size of the text. */
  .compact .facts :global(h1) {
    font-size: 15px;
    line-height: 19px;
  }

  .compact .facts :global(p) {
    font-size: 13px;
    line-height: 17px;
  }

  .compact .steps {
    order: 1;
  }

  .compact .notes {
    margin: 0 3px;
  }

  .compact .actions {
    gap: 3px;
    margin: 0 3px;
  }

  .compact .actions > :global(.button) {
    min-width: 38px;
    min-height: 0;
    white-space: nowrap;
  }

  .compact .actions > :global(.more) {
    flex-basis: 38px;
  }

  .wide {
    grid-template-columns: 0 minmax(0, 1fr);
  }

  .wide .facts {
    visibility: hidden;
  }

  @media (orientation: landscape) {
    .compact {
      --board-width: min(100vw - 250px, (100vh - 10px) * var(--aspect));

      grid-template:
        'board facts actions' 40px
        'board moves moves' 32px
        'board notes notes' minmax(0, 1fr) / var(--board-width) minmax(0, 1fr) auto;
      padding: 4px 0 4px 3px;
    }

    .wide {
      grid-template-columns: var(--board-width) 0 minmax(0, 1fr);
    }
  }
</style>
