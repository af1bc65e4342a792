<!-- A collection's chapters: a list beside the records, or a drop-down where there is no room. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { CollectionContents } from '../api/types';
  import { router } from '../shell/router.svelte';
  import { chapterPath } from './paths';
  import Picker from './Picker.svelte';
  import { chapterName, words } from './words';

  let { contents, current }: { contents: CollectionContents; current: string } = $props();

  const isWide = new MediaQuery('(min-width: 800px)');
  const { id, chapters } = $derived(contents);
  const counts = $derived(new Map(chapters.map(({ title, records }) => [title, records])));

  /** An import names a chapter by the folders that lead to it. The list says those once. */
  const WITHIN = ' / ';
  const folderOf = (title = '') =>
    title.includes(WITHIN) ? title.slice(0, title.lastIndexOf(WITHIN) + WITHIN.length) : '';

  /** Scrolls the list alone, where `scrollIntoView` would move the page too. */
  function reveal(link: HTMLElement) {
    const list = link.parentElement;
    if (!list) return;
    const top = link.offsetTop - list.scrollTop;
    if (top < 0 || top + link.offsetHeight > list.clientHeight)
      list.scrollTop = link.offsetTop - list.clientHeight / 2;
  }
</script>

{#if isWide.current}
  <nav class="card" aria-label={words().chapters}>
    {#each chapters as { title, records }, at (title)}
      {const folder = $derived(folderOf(title))}
      {#if folder && folder !== folderOf(chapters[at - 1]?.title)}
        <p class="quiet" aria-hidden="true">{folder.slice(0, -WITHIN.length)}</p>{/if}
      <a
        class={{ inner: folder }}
        href={chapterPath(id, title)}
        aria-current={title === current ? 'page' : undefined}
        {@attach title === current && reveal}
      >
        <span class="grow">
          <span class="unseen">{folder}</span>{chapterName(title).slice(folder.length)}
        </span>
        <span class="quiet">{records}</span>
      </a>
    {/each}
  </nav>
{:else}
  <Picker
    label={words().chapters}
    options={[...counts.keys()]}
    name={(title) => `${chapterName(title)} (${counts.get(title)})`}
    bind:value={() => current, (title) => router.rewrite(chapterPath(id, title))}
  />
{/if}

<style>
  nav {
    position: sticky;
    top: 12px;
    max-height: max(12rem, 100vh - 14rem);
    padding: 6px;
    overflow-y: auto;
  }

  a {
    display: flex;
    align-items: baseline;
    gap: 10px;
    padding: 8px 10px;
    border-radius: var(--radius-small);
    color: inherit;
    text-decoration: none;
    overflow-wrap: anywhere;
    outline-offset: -2px;
  }

  p {
    padding: 8px 10px 2px;
    overflow-wrap: anywhere;
  }

  .inner {
    margin-left: 10px;
  }

  @media (hover: hover) {
    a:hover {
      background: var(--page);
    }
  }

  a[aria-current] {
    background: var(--well);
    font-weight: 600;
  }
</style>
