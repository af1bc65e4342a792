<!-- What is asked of the analysis: the threat, a search without end, how many lines, and where it runs. -->
<script lang="ts">
  import { reach } from '../device/reach.svelte';
  import { preferences } from '../settings/preferences.svelte';
  import type { Tools } from './tools.svelte';
  import { words } from './words';

  let { tools }: { tools: Tools } = $props();

  const w = $derived(words());
  const isRunning = $derived(tools.analysing.state === 'running');

  function changePlace() {
    preferences.analysesOnDevice = !preferences.analysesOnDevice;
    tools.analysing.tries++;
  }
</script>

<div>
  <button
    class="button"
    aria-pressed={tools.showsThreat}
    onclick={() => (tools.showsThreat = !tools.showsThreat)}
  >
    {w.threat}
  </button>
  {#if tools.isEndless && isRunning}
    <button class="button" onclick={() => tools.analysing.stop()}>{w.stop}</button>
  {:else if !tools.engine}
    <button class="button" onclick={() => tools.goOn()}>{w.goOn}</button>
  {/if}
  <select class="button" aria-label={w.lineCount} bind:value={tools.lineCount}>
    {#each [1, 2, 3, 4, 5] as count (count)}
      <option value={count}>{w.countedLines(count)}</option>
    {/each}
  </select>
  {#if reach.isSetUp && !reach.isOut && !tools.engine}
    <button
      class="button"
      aria-pressed={preferences.analysesOnDevice}
      title={w.onDeviceHelp}
      onclick={changePlace}
    >
      {w.onDevice}
    </button>
  {/if}
  {#if tools.speed}<span class="quiet">{w.speed(tools.speed)}</span>{/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
    padding: 6px 0 4px;
    font-size: 0.875rem;
  }

  .button {
    min-height: 32px;
    padding: 0 8px;
    font-size: inherit;
  }

  [aria-pressed='true'] {
    border-color: var(--accent);
    color: var(--accent);
  }
</style>
