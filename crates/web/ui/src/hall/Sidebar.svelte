<!-- Who is online, and the chat: a column beside the tables, or two sheets behind a bar. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import Badge from '../chat/Badge.svelte';
  import Chat from '../chat/Chat.svelte';
  import ChatSheet from '../chat/ChatSheet.svelte';
  import type { OpenChats, Named } from '../chat/open-chats.svelte';
  import { words as chatWords } from '../chat/words';
  import Dialog from '../kit/Dialog.svelte';
  import Icon from '../kit/Icon.svelte';
  import type { HallState } from './hall-state';
  import OnlineList from './OnlineList.svelte';
  import PersonMenu from './PersonMenu.svelte';
  import { words } from './words';

  let { view, chats }: { view: HallState; chats: OpenChats } = $props();
  let showsOnline = $state(false);
  let chosen = $state.raw<Named | null>(null);

  const hasColumn = new MediaQuery('(min-width: 900px) and (min-height: 500px)');
  const online = $derived(`${words().online} · ${view.online}`);

  function onperson(person: Named) {
    showsOnline = false;
    chosen = person;
  }
</script>

{#if hasColumn.current}
  <aside>
    <section class="online card" aria-label={words().online}>
      <h2>{online}</h2>
      <OnlineList {view} {onperson} />
    </section>
    <section class="card" aria-label={chatWords().chat}><Chat {chats} /></section>
  </aside>
{:else}
  <div class="bar">
    <button class="button" aria-haspopup="dialog" onclick={() => (showsOnline = true)}>
      <Icon name="people" />{online}
    </button>
    <button class="button" aria-haspopup="dialog" onclick={() => (chats.isSheetOpen = true)}>
      <Icon name="chat" />{chatWords().chat}<Badge count={chats.news} />
    </button>
  </div>
  {#if showsOnline}
    <Dialog title={online} sheet onclose={() => (showsOnline = false)}>
      <OnlineList {view} {onperson} />
    </Dialog>
  {/if}
  <ChatSheet {chats} title={chatWords().chat} />
{/if}

{#if chosen}<PersonMenu person={chosen} {chats} onclose={() => (chosen = null)} />{/if}

<style>
  /* Above the tables, since the dialogs that open from the chat are inside it. */
  aside {
    position: sticky;
    top: 20px;
    z-index: 1;
    display: grid;
    grid-template: minmax(0, 1fr) minmax(0, 2fr) / minmax(0, 1fr);
    gap: 14px;
    height: calc(100vh - 96px);
  }

  .online {
    display: flex;
    flex-direction: column;
  }

  h2 {
    padding: 13px 14px 2px;
    font-size: 0.9375rem;
  }

  .bar {
    position: fixed;
    inset: auto 0 var(--foot);
    z-index: 1;
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
    padding: 5px 12px;
    border-top: 1px solid var(--line);
    background: var(--page);
  }
</style>
