<!-- The pupils who are present and not seated, each to be ticked or not. -->
<script lang="ts">
  import type { PupilView } from '../api/types';
  import type { Ticks } from './ticks.svelte';
  import { words } from './words';

  let { pupils, ticks }: { pupils: PupilView[]; ticks: Ticks } = $props();
  const w = $derived(words());
  const id = $props.id();
</script>

<div role="group" aria-labelledby={id}>
  <div class="head">
    <b class="grow" {id}>{w.free(pupils.length)}</b>
    {#if pupils.length > 0}
      <button class="button bare" onclick={() => ticks.setAll(true)}>{w.tickAll}</button>
      <button class="button bare" onclick={() => ticks.setAll(false)}>{w.tickNone}</button>
    {/if}
  </div>
  {#if pupils.length === 0}
    <p class="empty">{w.noneFree}</p>
  {:else}
    <div class="pupils">
      {#each pupils as { id, name } (id)}
        <label>
          <input type="checkbox" checked={ticks.has(id)} onchange={() => ticks.toggle(id)} />
          <span class="one-line" title={name}>{name}</span>
        </label>
      {/each}
    </div>
  {/if}
</div>

<style>
  .head {
    display: flex;
    align-items: center;
    min-height: 42px;
  }

  b {
    font-weight: 600;
  }

  .pupils {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7rem, 1fr));
    gap: 6px;
  }

  label {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 42px;
    padding: 0 8px;
    border: 1px solid var(--line);
    border-radius: var(--radius-small);
    cursor: pointer;
  }

  input {
    flex: none;
    width: 18px;
    height: 18px;
    accent-color: var(--accent);
  }
</style>
