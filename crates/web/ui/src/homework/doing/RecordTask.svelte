<!-- A record of homework: fetches it, or says that it has gone. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Fetched } from '../../api/fetched.svelte';
  import { Refusal } from '../../api/http';
  import { copyRecord, editRecord, judgeLine, readRecord } from '../../api/records';
  import Awaited from '../../kit/Awaited.svelte';
  import { readPlace } from '../../record/place';
  import { RecordViewer } from '../../record/viewer.svelte';
  import { words } from '../words';
  import RecordReplay from './RecordReplay.svelte';
  import TaskLayout from './TaskLayout.svelte';
  import type { Work } from './work';

  let { work, id }: { work: Work; id: string } = $props();

  const w = $derived(words());
  const api = { read: readRecord, copy: copyRecord, edit: editRecord, judge: judgeLine };
  const opened = new Fetched(
    async () => new RecordViewer(await readRecord(id), readPlace(''), api),
  );
  const isGone = $derived(
    opened.trouble instanceof Refusal && opened.trouble.code === 'no_such_record',
  );

  onMount(() => void opened.refresh());
</script>

{#if opened.value}
  <RecordReplay {work} viewer={opened.value} />
{:else}
  <TaskLayout
    {work}
    saying={isGone
      ? { title: w.recordGone, detail: work.isOver ? '' : w.recordGoneHelp }
      : { title: w.kinds.record }}
  >
    {#snippet board()}{#if !isGone}<Awaited answer={opened} />{/if}{/snippet}
  </TaskLayout>
{/if}
