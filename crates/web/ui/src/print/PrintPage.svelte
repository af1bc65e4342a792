<!-- Fetches what is to be printed: a record, or with `?chapter=` a chapter of the collection `id`. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Fetched } from '../api/fetched.svelte';
  import { get } from '../api/http';
  import { readRecord } from '../api/records';
  import Awaited from '../kit/Awaited.svelte';
  import Page from '../kit/Page.svelte';
  import { router } from '../shell/router.svelte';
  import PrintedChapter from './PrintedChapter.svelte';
  import PrintedRecord from './PrintedRecord.svelte';

  let { id }: { id: string } = $props();

  const chapter = $derived(new URLSearchParams(router.query).get('chapter'));
  const record = new Fetched(() => readRecord(id));
  const collection = new Fetched(() => get('/app/collections/{id}', { id }));

  onMount(() => void (chapter === null ? record : collection).refresh());
</script>

<Page width="calc(210mm + 58px)">
  {#if chapter === null}
    <Awaited answer={record}>
      {#snippet children(record)}<PrintedRecord {record} />{/snippet}
    </Awaited>
  {:else}
    <Awaited answer={collection}>
      {#snippet children(collection)}<PrintedChapter {collection} {chapter} />{/snippet}
    </Awaited>
  {/if}
</Page>
