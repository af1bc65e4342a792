<!-- What the owner of a set can do with it. While the page is open, the solver goes through it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { proveSet } from '../api/puzzles';
  import type { CollectionItem } from '../api/types';
  import ProgressBar from '../kit/ProgressBar.svelte';
  import Retry from '../kit/Retry.svelte';
  import DeleteButton from './DeleteButton.svelte';
  import { collectionPath } from './paths';
  import ShareLink from './ShareLink.svelte';
  import { words } from './words';

  let { id, items, onchange }: { id: string; items: CollectionItem[]; onchange(): void } = $props();

  const REFRESH_EVERY_MS = 1_500;

  let trouble = $state.raw<unknown>(null);

  const waiting = $derived(items.filter(({ state }) => state === 'waiting').length);
  const leaving = new AbortController();

  async function prove() {
    let refreshedAt = 0;
    const hear = () => {
      if (Date.now() - refreshedAt < REFRESH_EVERY_MS) return;
      refreshedAt = Date.now();
      onchange();
    };
    trouble = null;
    trouble = await proveSet(id, { hear, signal: leaving.signal }).catch((error: unknown) => error);
    if (!leaving.signal.aborted) onchange();
  }

  onMount(() => {
    if (waiting > 0) void prove();
    return () => leaving.abort();
  });
</script>

{#if trouble}
  <Retry {trouble} onretry={prove} />
{:else if waiting > 0}
  <ProgressBar label={words().proving(waiting)} share={1 - waiting / items.length} />
{/if}
<ShareLink path={collectionPath(id)} />
<div class="buttons"><DeleteButton {id} question={words().deletingSet} then="/puzzles" /></div>
