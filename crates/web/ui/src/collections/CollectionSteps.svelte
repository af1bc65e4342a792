<!-- One compact row: previous, the collection and chapter, and next. It also keeps the reader's place. -->
<script lang="ts">
  import { Fetched } from '../api/fetched.svelte';
  import { Refusal } from '../api/http';
  import { explain } from '../api/refusals';
  import Icon from '../kit/Icon.svelte';
  import type { IconName } from '../kit/icons';
  import { words as kitWords } from '../kit/words';
  import { chapterPath, collectionPath, COLLECTIONS_PATH, readingPath } from './paths';
  import { recent } from './recent';
  import { visitCollection } from './requests';
  import { words } from './words';

  /** A `compact` one has only the two steps, and they are words, not to be taken for a move's. */
  let props: { collection: string; record: string; compact: boolean } = $props();

  // As values of their own, so that an edit of the record does not count as another visit.
  const collection = $derived(props.collection);
  const record = $derived(props.record);
  const answer = new Fetched(() => visitCollection(collection, record));

  const w = $derived(words());
  const { trouble } = $derived(answer);
  const place = $derived(trouble ? null : answer.value);
  const code = $derived(trouble instanceof Refusal ? trouble.code : null);

  $effect(() => {
    recent.read = record;
    void answer.refresh();
  });
</script>

{#snippet step(way: 'previous' | 'next', icon: IconName)}
  {const to = $derived(place?.[way])}
  {#snippet face()}{#if props.compact}{w.short[way]}{:else}<Icon name={icon} />{/if}{/snippet}
  {#if to}
    <a class="button bare" href={readingPath(collection, to)} aria-label={w[way]} title={w[way]}>
      {@render face()}
    </a>
  {:else}
    <button class="button bare" aria-label={w[way]} disabled>{@render face()}</button>
  {/if}
{/snippet}

<nav class={{ compact: props.compact }} aria-label={w.collection}>
  {@render step('previous', 'first')}
  {#if place}
    <a class="where one-line" href={chapterPath(collection, place.chapter)}>
      {[place.title, place.chapter].filter(Boolean).join(' · ')}
    </a>
  {:else if code === 'no_such_record'}
    <a class="where one-line" href={collectionPath(collection)}>{w.left}</a>
  {:else if code === 'no_such_collection' || code === 'not_found'}
    <a class="where one-line" href={COLLECTIONS_PATH}>{w.gone}</a>
  {:else if trouble}
    <button class="where one-line" title={explain(trouble)} onclick={() => answer.refresh()}>
      {w.collection} · {kitWords().retry}
    </button>
  {:else}
    <span class="where one-line">{kitWords().loading}</span>
  {/if}
  {@render step('next', 'last')}
</nav>

<style>
  nav {
    display: flex;
    align-items: center;
    min-width: 0;
  }

  .button {
    flex: none;
    min-height: 34px;
  }

  .where {
    flex: 1;
    width: 0;
    padding: 6px 0;
    color: var(--quiet);
    font-size: 0.875rem;
    text-align: center;
  }

  a.where,
  button.where {
    color: var(--accent);
    text-decoration: none;
  }

  .compact .where {
    display: none;
  }

  .compact .button {
    width: auto;
    min-width: 36px;
    padding: 0 4px;
    color: var(--accent);
    font-size: 13px;
  }
</style>
