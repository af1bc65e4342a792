<!-- Takes records in, and then shows how that goes. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Refusal } from '../../api/http';
  import { explain } from '../../api/refusals';
  import Dialog from '../../kit/Dialog.svelte';
  import { recordPath } from '../../shell/paths';
  import { importer } from './importer.svelte';
  import Progress from './Progress.svelte';
  import Report from './Report.svelte';
  import Sources from './Sources.svelte';
  import { words } from './words';

  let { onclose }: { onclose(): void } = $props();

  /** It outlives a report, so that a game that was refused can be mended. */
  let text = $state('');

  const w = $derived(words());
  const { view, busy, trouble, room } = $derived(importer);
  const tooLarge = $derived(trouble instanceof Refusal && trouble.code === 'too_large');

  onMount(() => {
    void importer.refresh();
    return () => importer.dismiss();
  });

  function again() {
    if (view?.first && view.refused === 0) text = '';
    importer.dismiss();
  }
</script>

{#snippet afterwards()}
  {#if busy}
    <button class="button" onclick={() => importer.stop()}>{w.stop}</button>
  {:else}
    <button class="button" onclick={again}>{view?.first ? w.again : w.back}</button>
    {#if view?.first && view.stored + view.duplicates === 1}
      <a class="button primary" href={recordPath(view.first)}>{w.open}</a>
    {:else}
      <button class="button primary" onclick={onclose}>{w.done}</button>
    {/if}
  {/if}
{/snippet}

<Dialog title={w.title} {onclose} footer={busy || view ? afterwards : undefined}>
  {#if trouble}
    <p class="trouble" role="alert">
      {tooLarge && room ? w.tooLarge(room.upload_bytes) : explain(trouble)}
    </p>
  {/if}
  {#if busy}<Progress />{/if}
  {#if view}<Report {view} />{:else if !busy}<Sources bind:text />{/if}
</Dialog>
