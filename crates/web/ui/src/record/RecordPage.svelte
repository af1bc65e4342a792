<!-- The page of one record: fetches it, and opens it at the place that the address names. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Fetched } from '../api/fetched.svelte';
  import { copyRecord, editRecord, judgeLine, readRecord } from '../api/records';
  import Waiting from '../kit/Waiting.svelte';
  import { here } from '../shell/router.svelte';
  import MissingRecord from './MissingRecord.svelte';
  import { readPlace } from './place';
  import Replay from './Replay.svelte';
  import { RecordViewer } from './viewer.svelte';

  let { id }: { id: string } = $props();

  const collection = new URLSearchParams(here().search).get('in');
  const api = { read: readRecord, copy: copyRecord, edit: editRecord, judge: judgeLine };
  const viewer = new Fetched(async () => {
    const record = await readRecord(id);
    const opened = new RecordViewer(record, readPlace(here().search), api);
    if (record.copy) opened.copy = await readRecord(record.copy);
    return opened;
  });

  onMount(() => void viewer.refresh());
</script>

{#if viewer.value}
  <Replay viewer={viewer.value} within={collection ? { collection, record: id } : undefined} />
{:else if viewer.trouble}
  <MissingRecord trouble={viewer.trouble} onretry={() => viewer.refresh()} />
{:else}
  <Waiting />
{/if}
