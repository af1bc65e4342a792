<!-- The records of one chapter, in order, with the reader's place among them. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { ChapterHeading, CollectionContents } from '../api/types';
  import Awaited from '../kit/Awaited.svelte';
  import { words as kitWords } from '../kit/words';
  import RecordRow from '../library/RecordRow.svelte';
  import Arranging from './Arranging.svelte';
  import { Chapter } from './chapter.svelte';
  import ChapterDialog from './ChapterDialog.svelte';
  import { printPath, readingPath } from './paths';
  import { recent } from './recent';
  import { chapterName, words } from './words';

  interface Props {
    contents: CollectionContents;
    heading: ChapterHeading;
    onchanged(): Promise<void>;
  }

  let { contents, heading, onchanged }: Props = $props();

  const chapter = untrack(() => {
    const place = contents.place_chapter === heading.title ? contents.place : null;
    return new Chapter(contents.id, heading.title, place ?? null);
  });
  void chapter.refresh();

  let isSelecting = $state(false);
  let isEditing = $state(false);
  let isExtending = $state(false);
  let list = $state<HTMLElement>();

  const w = $derived(words());
  const { id, place } = $derived(contents);
  const isNamed = $derived(heading.title !== '' || contents.chapters.length > 1);

  function stopSelecting() {
    isSelecting = false;
    chapter.clear();
  }

  async function extend() {
    if (isExtending) return;
    isExtending = true;
    await chapter.extend();
    isExtending = false;
  }

  async function revealSelected() {
    await tick();
    list?.querySelector(':checked')?.closest('li')?.scrollIntoView({ block: 'nearest' });
  }

  /** Someone who comes back from a record finds the list where they left it. */
  function revealOnReturn(mark: HTMLElement) {
    if (recent.read === untrack(() => place)) mark.scrollIntoView({ block: 'center' });
    recent.read = null;
  }
</script>

<section>
  <div class="head">
    <h2 class="grow">{isNamed ? chapterName(heading.title) : w.records(heading.records)}</h2>
    <div class="buttons">
      {#if isSelecting}
        <button class="button" onclick={() => chapter.selectShown()}>{w.selectShown}</button>
      {:else}
        <a class="button" href={printPath(id, heading.title)}>{w.print}</a>
        {#if contents.yours}
          <button class="button" onclick={() => (isEditing = true)}>{w.editChapter}</button>
        {/if}
      {/if}
      {#if contents.yours}
        <button
          class="button"
          onclick={() => (isSelecting ? stopSelecting() : (isSelecting = true))}
        >
          {isSelecting ? w.stopSelecting : w.select}
        </button>
      {/if}
    </div>
  </div>
  {#if chapter.records.length > 0}
    <ul bind:this={list} class="card" aria-label={w.list}>
      {#each chapter.records as card (card.id)}
        {#if card.id === place}<li class="place" {@attach revealOnReturn}>{w.place}</li>{/if}
        <RecordRow
          {card}
          href={readingPath(id, card.id)}
          selected={chapter.selected.includes(card)}
          onselect={isSelecting ? (selected) => chapter.select(card.id, selected) : undefined}
        />
      {/each}
    </ul>
  {/if}
  <Awaited answer={chapter.answer} />
  {#if chapter.answer.value?.next && !chapter.answer.trouble}
    <button class="button" aria-busy={isExtending} onclick={extend}>
      {isExtending ? kitWords().loading : w.more}
    </button>
  {/if}
  {#if isSelecting}
    <Arranging
      collection={id}
      {heading}
      {chapter}
      {onchanged}
      onstep={revealSelected}
      onclear={stopSelecting}
    />
  {/if}
</section>

{#if isEditing}
  <ChapterDialog
    {contents}
    chapter={heading.title}
    {onchanged}
    onclose={() => (isEditing = false)}
  />
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }

  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 12px;
  }

  h2 {
    flex-basis: auto;
    font-size: 1.1rem;
    overflow-wrap: anywhere;
  }

  .head .button {
    min-height: 36px;
    padding: 0 10px;
    font-size: 0.875rem;
  }

  ul {
    margin: 0;
    padding: 0;
    overflow: hidden;
    list-style: none;
  }

  /* A row that is scrolled to must clear the bar at the window's foot. */
  ul > :global(li) {
    scroll-margin-bottom: 11rem;
  }

  .place {
    padding: 2px 14px;
    background: var(--well);
    color: var(--accent);
    font-size: 0.8125rem;
  }

  .place::after {
    content: ' ↓';
  }
</style>
