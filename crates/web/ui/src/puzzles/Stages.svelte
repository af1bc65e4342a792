<!-- The stages of a ladder. -->
<script lang="ts">
  import type { CollectionItem } from '../api/types';
  import { puzzlePath } from './paths';
  import Stars from './Stars.svelte';

  let { id, items, passed }: { id: string; items: CollectionItem[]; passed: number } = $props();
</script>

<ol>
  {#each items as item, place (place)}
    <li>
      {#if item.state === 'open'}
        <a class={['button', { primary: place === passed }]} href={puzzlePath(item.id, { in: id })}>
          {item.number}
          {#if place < passed}<Stars mark={item.mark} />{/if}
        </a>
      {:else}
        <span class="quiet">{item.number}</span>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3.2rem, 1fr));
    gap: 6px;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li > * {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 2px;
    height: 3.2rem;
    padding: 0;
  }

  span {
    border-radius: var(--radius-small);
    background: var(--well);
  }
</style>
