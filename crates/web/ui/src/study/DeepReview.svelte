<!-- Says how a review was made, and offers a deeper one. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import type { Tools } from './tools.svelte';
  import { words } from './words';

  let { tools }: { tools: Tools } = $props();

  const w = $derived(words());
  const { method, wanted, reviewing } = $derived(tools);
  const { game } = $derived(tools.viewer.record);
  const engines = $derived((club.me?.engines ?? []).filter((card) => card.game === game));
  const isOnShow = $derived(method?.deep && method.engine === tools.engine);
</script>

{#if wanted.deep && reviewing.state !== 'done'}
  <button class="button" onclick={() => (tools.wanted = {})}>{w.leaveDeepReview}</button>
{:else if reviewing.state === 'done' && (!isOnShow || engines.length > 0)}
  <div class="buttons">
    <button
      class="button"
      disabled={isOnShow}
      onclick={() => (tools.wanted = { deep: true, engine: tools.engine ?? undefined })}
    >
      {w.deepReview}
    </button>
    {#if engines.length > 0}
      <select class="button" aria-label={w.engine} bind:value={tools.engine}>
        <option value={null}>{w.ownEngine}</option>
        {#each engines as { name } (name)}<option value={name}>{name}</option>{/each}
      </select>
    {/if}
  </div>
{/if}
{#if method}
  <small class="quiet">
    {w.reviewedBy(method.engine ?? w.network(method.network), method.deep)}
  </small>
{/if}

<style>
  .button {
    flex: 1 1 auto;
    min-height: 32px;
    padding: 0 8px;
    font-size: inherit;
  }
</style>
