<!-- Places the parts of a lesson. The window alone sizes the board, and the text grows with it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { PageView } from '../api/types';
  import { Grid } from '../board/grid';
  import { draftOf } from './position';
  import { words } from './words';

  interface Props {
    page: PageView | null;
    head: Snippet;
    board: Snippet<[aspect: number]>;
    panel: Snippet;
    foot?: Snippet;
  }

  let { page, head, board, panel, foot }: Props = $props();

  const box = $derived(page && new Grid(page.game, draftOf(page).size).box);
  const aspect = $derived(box ? box.width / box.height : 1);
</script>

<div class="lesson" style:--aspect={aspect}>
  <div class="head">{@render head()}</div>
  <div class="stage">{@render board(aspect)}</div>
  <!-- A region that scrolls must be reachable by keyboard. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <section aria-label={words().lesson} tabindex="0">{@render panel()}</section>
  <div class="foot">{@render foot?.()}</div>
</div>

<style>
  .lesson {
    display: grid;
    grid-template:
      'head' auto
      'stage' minmax(0, calc((100vw - 12px) / var(--aspect)))
      'panel' minmax(7.25rem, 1fr)
      'foot' auto / minmax(0, 1fr);
    gap: 4px;
    height: 100%;
    padding: 2px 6px 6px;
    font-size: max(1rem, min(2.4vw, 1.8vh));
  }

  .head {
    display: flex;
    grid-area: head;
    align-items: center;
    gap: 0.25em;
  }

  .stage {
    position: relative;
    grid-area: stage;
    min-height: 0;
  }

  section {
    display: grid;
    grid-area: panel;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    gap: 0.3em;
    padding: 2px 4px;
    overflow-y: auto;
    outline-offset: -2px;
  }

  section :global(h2) {
    font-size: 1.15em;
  }

  section :global(:is(.quiet, .trouble)) {
    font-size: max(0.8em, 0.875rem);
  }

  .foot {
    grid-area: foot;
  }

  @media (orientation: landscape) {
    .lesson {
      --board-width: min(100vw - 22px - max(300px, 28vw), (100vh - 12px) * var(--aspect));

      grid-template:
        'stage head' auto
        'stage panel' minmax(0, 1fr)
        'stage foot' auto / var(--board-width) minmax(0, 26em);
      justify-content: center;
      gap: 0.3em 10px;
      padding: 6px;
      font-size: max(1rem, min(1.9vw, 3.2vh));
    }
  }

  @media (orientation: landscape) and (min-width: 900px) and (min-height: 600px) {
    .lesson {
      --board-width: min(70vw - 48px, (100vh - 36px) * var(--aspect));

      gap: 0.5em 20px;
      padding: 18px 14px;
    }

    section {
      gap: 0.5em;
    }
  }
</style>
