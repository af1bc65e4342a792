<!-- The page of one mistake: fetches it, to be tried again. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Fetched } from '../api/fetched.svelte';
  import { explain } from '../api/refusals';
  import DeadEnd from '../kit/DeadEnd.svelte';
  import Waiting from '../kit/Waiting.svelte';
  import { Retry } from './retry.svelte';
  import MistakeBoard from './MistakeBoard.svelte';
  import { words } from './words';

  let { id }: { id: string } = $props();

  const retry = new Fetched(() => Retry.open(id));

  onMount(() => {
    void retry.refresh();
    return () => retry.value?.reset();
  });
</script>

{#if retry.value}
  <MistakeBoard retry={retry.value} />
{:else if retry.trouble}
  <DeadEnd title={words().missing} help={explain(retry.trouble)}>
    <a class="button primary" href="/study">{words().myMistakes}</a>
  </DeadEnd>
{:else}
  <Waiting />
{/if}
