<!-- A chapter of a collection on paper. The address keeps the range. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { CollectionContents } from '../api/types';
  import { collectionPath } from '../collections/paths';
  import ProgressBar from '../kit/ProgressBar.svelte';
  import Retry from '../kit/Retry.svelte';
  import { router } from '../shell/router.svelte';
  import Book from './Book.svelte';
  import { ChapterRecords } from './chapter.svelte';
  import PrintChoices from './PrintChoices.svelte';
  import { fitRange, type Range } from './range';
  import RangeForm from './RangeForm.svelte';
  import { words } from './words';

  let { collection, chapter }: { collection: CollectionContents; chapter: string } = $props();

  const w = $derived(words());
  const title = $derived([collection.title, chapter].filter(Boolean).join(' · '));
  const length = $derived(collection.chapters.find((it) => it.title === chapter)?.records ?? 0);
  const query = $derived(new URLSearchParams(router.query));
  const range = $derived(fitRange(query.get('from'), query.get('to'), length));
  const fetched = $derived(new ChapterRecords(collection.id, chapter));
  const back = $derived({ href: collectionPath(collection.id), label: w.toCollection });

  $effect(() => {
    const [records, wanted] = [fetched, range];
    if (length > 0) untrack(() => void records.fetch(wanted));
    return () => records.stop();
  });

  function choose({ from, to }: Range) {
    router.rewrite(`?${new URLSearchParams({ chapter, from: String(from), to: String(to) })}`);
  }
</script>

<svelte:head><title>{title}</title></svelte:head>

{#if length === 0 || fetched.records?.length === 0}
  <p class="empty">{w.emptyChapter}<a class="button" href={back.href}>{back.label}</a></p>
{:else}
  <PrintChoices {back} ready={fetched.records !== null}>
    {#if length > 1}<RangeForm {range} {length} onchange={choose} />{/if}
  </PrintChoices>
  {#if fetched.records}
    <Book {title} records={fetched.records} />
  {:else if fetched.trouble}
    <Retry trouble={fetched.trouble} onretry={() => fetched.fetch(range)} />
  {:else}
    <ProgressBar label={w.fetching} share={fetched.progress} />
  {/if}
{/if}
