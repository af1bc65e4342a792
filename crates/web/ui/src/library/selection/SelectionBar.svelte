<!-- The count of the selected records, and what can be done with them all. It keeps to the window's foot. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { actOnRecords } from '../../api/records';
  import type { FoundRecord, SelectionAction } from '../../api/types';
  import PutDialog from '../../collections/PutDialog.svelte';
  import Confirm from '../../kit/Confirm.svelte';
  import IconButton from '../../kit/IconButton.svelte';
  import Trouble from '../../kit/Trouble.svelte';
  import { words as kitWords } from '../../kit/words';
  import ExportSelection from './ExportSelection.svelte';
  import { MOST_SELECTED } from './limit';
  import { words } from './words';

  interface Props {
    selected: FoundRecord[];
    /** Follows a change to the records. */
    onchanged(): void;
    /** Ends the selecting. */
    onclear(): void;
    /** More buttons. */
    children?: Snippet;
  }

  let { selected, onchanged, onclear, children }: Props = $props();

  let open = $state<'put' | 'export' | 'delete' | null>(null);
  let busy = $state(false);
  let done = $state.raw<{ action: SelectionAction; count: number } | null>(null);
  let trouble = $state.raw<unknown>(null);

  const w = $derived(words());
  const own = $derived(selected.filter(({ yours }) => yours).map(({ id }) => id));
  const isTooMany = $derived(selected.length > MOST_SELECTED);
  const cannotUse = $derived(busy || isTooMany || selected.length === 0);
  const cannotChange = $derived(cannotUse || own.length === 0);
  const onclose = () => (open = null);

  async function act(action: SelectionAction) {
    const records = own;
    [busy, done, trouble] = [true, null, null];
    try {
      await actOnRecords(records, action);
      done = { action, count: records.length };
    } catch (error) {
      trouble = error;
    }
    busy = false;
    // The change may have been made even if its answer was lost.
    onchanged();
  }
</script>

<div class="bar card unprinted" role="group" aria-label={w.bar}>
  <div class="head">
    <strong aria-live="polite">{w.count(selected.length)}</strong>
    <div class="buttons grow">{@render children?.()}</div>
    <IconButton icon="close" label={w.stop} onclick={onclear} />
  </div>
  <div class="buttons actions">
    {#each ['list', 'unlist'] as const as action (action)}
      <button class="button" disabled={cannotChange} onclick={() => act(action)}>
        {w.actions[action]}
      </button>
    {/each}
    <button class="button" disabled={cannotUse} onclick={() => (open = 'put')}>{w.put}</button>
    <button class="button" disabled={cannotUse} onclick={() => (open = 'export')}>
      {w.export}
    </button>
    <button class="button danger" disabled={cannotChange} onclick={() => (open = 'delete')}>
      {w.actions.delete}
    </button>
  </div>
  <Trouble {trouble} />
  <p class="quiet" role="status">
    {#if busy}{kitWords().sending}{:else if done}{w.done[done.action](done.count)}{/if}
    {#if isTooMany}{w.tooMany(
        MOST_SELECTED,
      )}{:else if own.length < selected.length}{w.notYours}{/if}
  </p>
</div>

{#if open === 'put'}
  <PutDialog records={selected.map(({ id }) => id)} {onclose} />
{:else if open === 'export'}
  <ExportSelection {selected} {onclose} />
{:else if open === 'delete'}
  <Confirm
    question={{
      title: w.deleteTitle(own.length),
      text: w.deleteText(w.notYours),
      yes: w.actions.delete,
    }}
    onyes={() => act('delete')}
    {onclose}
  />
{/if}

<style>
  .bar {
    position: sticky;
    bottom: calc(8px + var(--foot));
    z-index: 1;
    display: grid;
    gap: 4px;
    padding: 6px 10px;
    border-color: var(--line-strong);
    box-shadow: var(--shadow);
  }

  .head {
    display: flex;
    align-items: center;
    gap: 12px;
  }

  strong {
    flex: none;
    font-weight: 600;
  }

  .buttons {
    gap: 4px;
  }

  .buttons > :global(.button) {
    min-height: 36px;
    padding: 0 8px;
    font-size: 0.875rem;
  }

  .actions > .button {
    flex: 1 1 auto;
    padding: 0 4px;
  }
</style>
