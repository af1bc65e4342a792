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
  import { Study } from './study.svelte';
  import { words } from './words';

  let { id }: { id: string } = $props();

  const shelf = { read: readRecord, copy: copyRecord, edit: editRecord, judge: judgeLine };
  const study = new Fetched(async () => {
    const record = await readRecord(id);
    const opened = new Study(record, readPlace(location.search), shelf);
    if (record.copy) opened.copy = await readRecord(record.copy);
    return opened;
  });

  onMount(() => void study.refresh());
</script>

{#if study.value}
  <Replay study={study.value} />
{:else if study.trouble}
  <DeadEnd title={words().missing} help={explain(study.trouble)}>
    {#if study.trouble instanceof Refusal && study.trouble.code === 'no_such_record'}
      <a class="button primary" href="/records">{words().library}</a>
      {#if club.user}<a class="button" href={BIN_PATH}>{words().toBin}</a>{/if}
    {:else}
      <button class="button primary" onclick={() => study.refresh()}>{words().retry}</button>
    {/if}
  </DeadEnd>
{:else}
  <Waiting />
{/if}
