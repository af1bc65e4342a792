<!-- Guessing a record's moves: fetches it, and goes on from where this person left it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { club } from '../api/club.svelte';
  import { Fetched } from '../api/fetched.svelte';
  import { readRecord } from '../api/records';
  import type { Colour } from '../api/types';
  import Waiting from '../kit/Waiting.svelte';
  import { recordTitle } from '../library/naming';
  import MissingRecord from '../record/MissingRecord.svelte';
  import GuessSetup from './GuessSetup.svelte';
  import GuessTable from './GuessTable.svelte';
  import { MainLine } from './main-line';
  import { keepProgress, progressOf } from './progress.svelte';
  import { words } from './words';

  let { id }: { id: string } = $props();

  const line = new Fetched(async () => {
    const [record] = await Promise.all([readRecord(id), club.me ?? club.identify()]);
    return new MainLine(record);
  });
  const key = $derived([club.user?.id, id, line.value?.digest].join());
  const progress = $derived(progressOf(key));
  const title = $derived([words().title, line.value && recordTitle(line.value.record)]);

  onMount(() => void line.refresh());

  async function begin(side: Colour, from: number) {
    await club.ensureUser();
    keepProgress({ key, side, from, answers: [], stopped: false });
  }
</script>

<svelte:head><title>{title.filter(Boolean).join(' · ')}</title></svelte:head>

{#if line.value && progress}
  {#key `${progress.side} ${progress.from}`}<GuessTable line={line.value} {progress} />{/key}
{:else if line.value}
  <GuessSetup line={line.value} onbegin={begin} />
{:else if line.trouble}
  <MissingRecord trouble={line.trouble} onretry={() => line.refresh()} />
{:else}
  <Waiting />
{/if}
