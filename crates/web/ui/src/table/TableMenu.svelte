<!-- The button that leads to a table's rarer actions, its link and the settings. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import type { Snapshot } from '../api/types';
  import { isOnDevice, lacksClub } from '../device/reach.svelte';
  import { tableTitle, termNames } from '../games/naming';
  import Dialog from '../kit/Dialog.svelte';
  import Loaded from '../kit/Loaded.svelte';
  import SaveDialog from '../library/SaveDialog.svelte';
  import { words as libraryWords } from '../library/words';
  import SettingsDialog from '../settings/SettingsDialog.svelte';
  import ActionButton from './ActionButton.svelte';
  import { furtherActions, type Action } from './actions';
  import MoreButton from './MoreButton.svelte';
  import TableLink from './TableLink.svelte';
  import TypedMove from './TypedMove.svelte';
  import { words } from './words';

  interface Props {
    table: Snapshot;
    isDirector: boolean;
    onact(action: Action): void;
    onflip(): void;
  }

  let { table, isDirector, onact, onflip }: Props = $props();
  let open = $state<'menu' | 'link' | 'save' | 'settings' | null>(null);
  const w = $derived(words());
  const terms = $derived(termNames(table, table.board.files));
  const further = $derived(furtherActions(table, isDirector));
  const isOwn = $derived(isOnDevice(table.id));
  let storageNote = $state.raw<Promise<{ default: Component }> | null>(null);
  const onclose = () => (open = null);

  // Fetched beforehand, so that it moves no button of a menu that is open.
  $effect(() => {
    if (isOwn) storageNote = import('../device/StorageNote.svelte');
  });

  function act(action: Action) {
    onclose();
    onact(action);
  }

  function flip() {
    onclose();
    onflip();
  }

  async function play(move: string) {
    act({ label: move, deed: { type: 'play', move } });
    return true;
  }
</script>

<MoreButton onclick={() => (open = 'menu')} />

{#if open === 'menu'}
  <Dialog title={tableTitle(table)} narrow {onclose}>
    <p class="quiet">{terms.join(' · ')}</p>
    {#if further.length > 0}
      <div class="menu">
        {#each further as action (action.label)}
          <ActionButton {action} onact={act} />
        {/each}
      </div>
    {/if}
    <div class="menu">
      <button class="button" onclick={flip}>{w.flip}</button>
      {#if !lacksClub(table.id)}<button class="button" onclick={() => (open = 'link')}>
          {w.share}
        </button>{/if}
      {#if table.status !== 'waiting'}
        <button class="button" onclick={() => (open = 'save')}>{libraryWords().saveGame}</button>
      {/if}
      <button class="button" onclick={() => (open = 'settings')}>{w.settings}</button>
      <a class="button" href="/rules/{table.game}" target="_blank">{w.rules}</a>
    </div>
    {#if storageNote}
      <Loaded part={storageNote}>
        {#snippet children(StorageNote)}<StorageNote />{/snippet}
      </Loaded>
    {/if}
    {#if table.you.length > 0 && table.status === 'playing'}
      <div class="typed"><TypedMove game={table.game} onmove={play} /></div>
    {/if}
  </Dialog>
{:else if open === 'link'}
  <Dialog title={w.share} narrow {onclose}><TableLink help={w.shareHelp} /></Dialog>
{:else if open === 'save'}
  <SaveDialog title={libraryWords().saveGame} what={{ table: table.id }} {onclose} />
{:else if open === 'settings'}
  <SettingsDialog {onclose} />
{/if}

<style>
  .menu + .menu {
    padding-top: 16px;
    border-top: 1px solid var(--line);
  }

  /* Here the move list has room for the field. */
  @media (orientation: landscape) and (min-width: 900px) and (min-height: 600px) {
    .typed {
      display: none;
    }
  }
</style>
