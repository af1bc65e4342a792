<!-- Collections that were found, each with the chapters whose titles fit the search. -->
<script lang="ts">
  import type { FoundCollection } from '../api/types';
  import { personName } from '../games/naming';
  import Icon from '../kit/Icon.svelte';
  import { chapterPath, collectionPath } from './paths';
  import { words } from './words';

  let { collections }: { collections: FoundCollection[] } = $props();
  const w = $derived(words());
</script>

<ul class="card" aria-label={w.title}>
  {#each collections as { id, title, owner, shared, yours, chapters } (id)}
    <li>
      <a class="collection" href={collectionPath(id)}>
        <span class="cover"><Icon name="list" /></span>
        <span class="grow">
          <strong class="one-line">{title}</strong>
          <span class="quiet one-line">{personName(owner)}</span>
        </span>
        {#if yours}<span class="tag">{shared ? w.shared : w.unshared}</span>{/if}
      </a>
      {#if chapters.length > 0}
        <p>
          {#each chapters as chapter (chapter)}
            <a class="one-line" href={chapterPath(id, chapter)}>{chapter}</a>
          {/each}
        </p>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    margin: 0;
    padding: 0;
    overflow: hidden;
    list-style: none;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  @media (hover: hover) {
    li:hover {
      background: var(--page);
    }
  }

  .collection {
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 10px 14px;
    color: inherit;
    text-decoration: none;
    outline-offset: -3px;
  }

  .cover {
    display: grid;
    flex: none;
    place-items: center;
    width: 36px;
    height: 44px;
    border-left: 5px solid var(--wood-line);
    border-radius: 3px 7px 7px 3px;
    background: var(--wood);
    color: var(--wood-line);
  }

  .one-line {
    display: block;
  }

  strong {
    font-weight: 600;
  }

  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 16px;
    margin-top: -8px;
    padding: 0 14px 6px 62px;
    font-size: 0.875rem;
  }

  p a {
    padding: 6px 0;
  }
</style>
