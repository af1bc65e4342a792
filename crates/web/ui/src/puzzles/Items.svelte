<!-- The problems of a book or a set. -->
<script lang="ts">
  import type { CollectionItem } from '../api/types';
  import { itemTitle } from './collections';
  import { puzzlePath } from './paths';
  import Stars from './Stars.svelte';
  import { words } from './words';

  let { id, items }: { id: string; items: CollectionItem[] } = $props();
</script>

<ol>
  {#each items as item (item.id)}
    <li>
      {#if item.state === 'open'}
        <a class="button" href={puzzlePath(item.id, { in: id })}>
          <span class="grow one-line">{itemTitle(item)}</span>
          <Stars mark={item.mark} />
        </a>
      {:else}
        <span class="quiet">
          <span class="grow one-line">{itemTitle(item)}</span>
          <span class="tag">{item.state === 'waiting' ? words().waiting : words().unproved}</span>
        </span>
      {/if}
    </li>
  {/each}
</ol>
{#if items.length === 0}<p class="empty">{words().ownHelp}</p>{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr));
    gap: 6px;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li > * {
    display: flex;
    align-items: center;
    min-height: 42px;
    padding: 0 12px;
    text-align: left;
  }
</style>
