<!-- A ladder, a classic book or a set, with how far one has come in it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Fetched } from '../api/fetched.svelte';
  import { openCollection } from '../api/puzzles';
  import Awaited from '../kit/Awaited.svelte';
  import Page from '../kit/Page.svelte';
  import { collectionTitle, firstUnsolved, isSolved } from './collections';
  import Items from './Items.svelte';
  import OwnSet from './OwnSet.svelte';
  import { puzzlePath } from './paths';
  import Stages from './Stages.svelte';
  import { words } from './words';

  let { id }: { id: string } = $props();

  const w = $derived(words());
  const fetched = new Fetched(() => openCollection(id));

  onMount(() => void fetched.refresh());
</script>

<Page width="52rem">
  <Awaited answer={fetched}>
    {#snippet children(collection)}
      {const { heading, items } = $derived(collection)}
      {const next = $derived(firstUnsolved(collection))}
      {const done = $derived(
        heading.kind === 'ladder' ? heading.stage : items.filter(isSolved).length,
      )}
      {const all = $derived(items.filter(({ state }) => state !== 'unproved').length)}
      <div class="head">
        <div class="grow">
          <h1>{collectionTitle(heading)}</h1>
          <p class="quiet">{w.solvedOf(done, all)}</p>
        </div>
        {#if next}<a class="button primary" href={puzzlePath(next.id, { in: id })}>
            {done > 0 ? w.resume : w.begin}
          </a>{/if}
      </div>
      {#if heading.kind === 'book'}<p class="quiet">{w.bookHelp(heading.book.year)}</p>{/if}
      {#if heading.kind === 'set' && heading.is_mine}<OwnSet
          {id}
          {items}
          onchange={() => fetched.refresh()}
        />{/if}
      {#if heading.kind === 'ladder'}
        <Stages {id} {items} passed={heading.stage} />
      {:else}
        <Items {id} {items} />
      {/if}
    {/snippet}
  </Awaited>
</Page>

<style>
  .head {
    display: flex;
    align-items: center;
    gap: 12px;
  }

  .head h1 {
    font-size: 1.4rem;
    overflow-wrap: anywhere;
  }
</style>
