<!-- The collections and chapters whose titles hold the words, above a search's records. Nothing if there are none. -->
<script lang="ts">
  import { Fetched } from '../api/fetched.svelte';
  import CollectionList from './CollectionList.svelte';
  import { shelfPath } from './paths';
  import { findCollections } from './requests';
  import { words as collectionWords } from './words';

  let { words, mine }: { words: string; mine: boolean } = $props();

  const MOST_SHOWN = 3;

  const sought = $derived(words.trim());
  const isMine = $derived(mine);
  const answer = new Fetched(async () => (sought ? findCollections(isMine, sought) : null));
  // The list of records below meets the same trouble, and says so.
  const found = $derived(answer.trouble ? null : answer.value);

  $effect(() => void answer.refresh());
</script>

{#if found && found.collections.length > 0}
  {const count = $derived(found.collections.length)}
  <div>
    <h2 class="quiet">{collectionWords().title}</h2>
    <CollectionList collections={found.collections.slice(0, MOST_SHOWN)} />
    {#if count > MOST_SHOWN}
      <a href={shelfPath({ mine, words: sought })}>
        {collectionWords().allFound(count, Boolean(found.next))}
      </a>
    {/if}
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  a {
    justify-self: end;
    padding: 4px 0;
    font-size: 0.875rem;
  }
</style>
