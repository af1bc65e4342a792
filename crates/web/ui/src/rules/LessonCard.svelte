<!-- One rule: a diagram, and a few sentences beside it. -->
<script lang="ts">
  import type { GameKind } from '../api/types';
  import Figure from './Figure.svelte';
  import type { StyleRequest } from './guide';
  import { words } from './words';

  /** A `wide` lesson has its row to itself, and a larger diagram. */
  let { game, lesson, wide }: { game: GameKind; lesson: StyleRequest; wide: boolean } = $props();
</script>

<article class={['card', { wide }]}>
  {#if lesson.diagram}
    <div class={['figure', { whole: !lesson.diagram.crop }]}>
      <Figure {game} diagram={lesson.diagram} label={words().diagram(lesson.title)} />
    </div>
  {/if}
  <div class="text">
    <h3>{lesson.title}</h3>
    {#each lesson.text as paragraph (paragraph)}<p>{paragraph}</p>{/each}
  </div>
</article>

<style>
  article {
    display: flex;
    align-items: flex-start;
    gap: 20px;
    padding: 16px;
  }

  .figure {
    flex: none;
    width: 200px;
  }

  .whole {
    width: 240px;
  }

  .text {
    display: grid;
    gap: 8px;
    line-height: 1.6;
  }

  h3 {
    font-size: 1.08rem;
  }

  .wide {
    grid-column: 1 / -1;
    align-items: center;
    gap: 36px;
    padding-right: 36px;
    font-size: 1.06rem;
  }

  .wide .figure {
    width: 42%;
    max-width: 380px;
  }

  .wide:not(:first-of-type) .figure {
    max-width: 240px;
  }

  .wide h3 {
    font-size: 1.25rem;
  }

  @media (max-width: 559px) {
    article,
    .wide {
      flex-direction: column;
      align-items: stretch;
      gap: 12px;
      padding: 14px;
      font-size: 1rem;
    }

    .figure {
      align-self: center;
      width: 220px;
    }

    .whole,
    .wide .figure {
      width: 100%;
      max-width: 320px;
    }
  }
</style>
