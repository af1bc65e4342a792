<!-- A dialog that puts records into one of your collections, or into a new one, and a chapter of it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Fetched } from '../api/fetched.svelte';
  import type { CollectionCard } from '../api/types';
  import Awaited from '../kit/Awaited.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import Destination from './Destination.svelte';
  import { chapterPath } from './paths';
  import { recent } from './recent';
  import { allMyCollections, changeCollection } from './requests';
  import { words } from './words';

  interface Props {
    records: string[];
    /** The collection that they leave, if they are moved and not added. */
    from?: string;
    onmoved?(): void;
    onclose(): void;
  }

  let { records: given, from, onmoved, onclose }: Props = $props();

  const records = untrack(() => [...given]);
  const mine = new Fetched(allMyCollections);
  void mine.refresh();

  let added = $state.raw<{ to: CollectionCard; chapter: string } | null>(null);
  const w = $derived(words());

  async function put(to: CollectionCard, chapter: string) {
    await changeCollection(to.id, { type: 'put', records, chapter });
    recent.filled = to.id;
    if (!from) return void (added = { to, chapter });
    if (from !== to.id) await changeCollection(from, { type: 'remove', records });
    onmoved?.();
    onclose();
  }
</script>

<Dialog title={from ? w.moving(records.length) : w.adding(records.length)} narrow {onclose}>
  {#if added}
    <p role="status">{w.added(added.to.title)}</p>
    <button class="button primary" onclick={onclose} {@attach (button) => button.focus()}>
      {w.done}
    </button>
    <a
      class="button"
      href={chapterPath(added.to.id, added.chapter)}
      onclick={() => setTimeout(onclose)}
    >
      {w.open}
    </a>
  {:else}
    <Awaited answer={mine}>
      {#snippet children(collections)}
        <Destination
          {collections}
          suggested={from ?? recent.filled}
          action={from ? w.move : w.add}
          onchosen={put}
        />
      {/snippet}
    </Awaited>
  {/if}
</Dialog>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
