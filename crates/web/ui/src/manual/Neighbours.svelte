<!-- The links to the chapters before and after this one. -->
<script lang="ts">
  import type { Chapter } from './manual';
  import { chapterPath } from './paths';
  import { words } from './words';

  let { chapters, current }: { chapters: Chapter[]; current: Chapter } = $props();
  const at = $derived(chapters.indexOf(current));
</script>

{#snippet link(chapter: Chapter | undefined, rel: string, label: string)}
  {#if chapter}
    <a class="card" href={chapterPath(chapter.name)} {rel}>
      <span class="quiet">{label}</span>
      {chapter.title}
    </a>
  {/if}
{/snippet}

<nav class="unprinted" aria-label={words().neighbours}>
  {@render link(chapters[at - 1], 'prev', words().previous)}
  {@render link(chapters[at + 1], 'next', words().next)}
</nav>

<style>
  nav {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 10px;
    margin-top: 36px;
  }

  a {
    padding: 10px 14px;
    text-decoration: none;
    overflow-wrap: break-word;
  }

  span {
    display: block;
  }

  [rel='next'] {
    grid-column: 2;
    text-align: right;
  }
</style>
