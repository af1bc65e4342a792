<!-- The page of one record: fetches it, and opens it at the place that the address names. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { club } from '../api/club.svelte';
  import { Fetched } from '../api/fetched.svelte';
  import { Refusal } from '../api/http';
  import { copyRecord, editRecord, judgeLine, readRecord } from '../api/records';
  import { explain } from '../api/refusals';
  import DeadEnd from '../kit/DeadEnd.svelte';
  import Waiting from '../kit/Waiting.svelte';
  import { BIN_PATH } from '../shell/paths';
  import { readPlace } from './place';
  import Replay from './Replay.svelte';
  import { RecordViewer } from './viewer.svelte';
  import { words } from './words';

  let { id }: { id: string } = $props();

  const api = { read: readRecord, copy: copyRecord, edit: editRecord, judge: judgeLine };
  const viewer = new Fetched(async () => {
    const record = await readRecord(id);
    const opened = new RecordViewer(record, readPlace(location.search), api);
    if (record.copy) opened.copy = await readRecord(record.copy);
    return opened;
  });

  onMount(() => void viewer.refresh());
</script>

{#if viewer.value}
  <Replay viewer={viewer.value} />
{:else if viewer.trouble}
  <DeadEnd title={words().missing} help={explain(viewer.trouble)}>
    {#if viewer.trouble instanceof Refusal && viewer.trouble.code === 'no_such_record'}
      <a class="button primary" href="/records">{words().library}</a>
      {#if club.user}<a class="button" href={BIN_PATH}>{words().toBin}</a>{/if}
    {:else}
      <button class="button primary" onclick={() => viewer.refresh()}>{words().retry}</button>
    {/if}
  </DeadEnd>
{:else}
  <Waiting />
{/if}
