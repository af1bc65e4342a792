<!-- The records that this person has on the device, the newest first. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { href } from '../api/routes';
  import Retry from '../kit/Retry.svelte';
  import Waiting from '../kit/Waiting.svelte';
  import { importer } from '../library/import/importer.svelte';
  import { RecordPages } from '../library/record-pages.svelte';
  import RecordRow from '../library/RecordRow.svelte';
  import { words as libraryWords } from '../library/words';
  import { club } from '../api/club.svelte';
  import { call } from './calls';
  import './device';
  import { words } from './words';

  const user = $derived(club.user?.id);
  const list = $derived.by(() => {
    void [user, importer.finished];
    return new RecordPages({
      page: (after) =>
        call({ method: 'GET', address: href('/api/v1/records', { query: { after } }) }),
      total: () => call({ method: 'GET', address: href('/app/records/total', {}) }),
    });
  });

  $effect(() => {
    const opened = list;
    untrack(() => opened.extend());
  });
</script>

{#if list.records.length > 0}
  <ul class="card" aria-label={words().records}>
    {#each list.records as card (card.id)}<RecordRow {card} />{/each}
  </ul>
{/if}
{#if list.trouble}
  <Retry trouble={list.trouble} onretry={() => list.retry()} />
{:else if !list.last}
  <Waiting />
{:else if !list.hasEnded}
  <button class="button" aria-busy={list.isWaiting} onclick={() => list.extend()}>
    {libraryWords().showMore}
  </button>
{:else if list.records.length === 0}
  <p class="empty">{words().noRecords}</p>
{/if}

<style>
  ul {
    margin: 0;
    padding: 0;
    overflow: hidden;
    list-style: none;
  }
</style>
