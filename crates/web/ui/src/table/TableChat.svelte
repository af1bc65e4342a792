<!-- The chat of the table page: a column where there is room, else a sheet. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { club } from '../api/club.svelte';
  import type { Snapshot } from '../api/types';
  import Chat from '../chat/Chat.svelte';
  import ChatButton from '../chat/ChatButton.svelte';
  import ChatSheet from '../chat/ChatSheet.svelte';
  import { OpenChats } from '../chat/open-chats.svelte';
  import { ChatRoom } from '../chat/room.svelte';
  import { words } from '../chat/words';
  import { LiveHall } from '../hall/live-hall.svelte';

  interface Props {
    table: Snapshot;
    /** The sheet may hide the status line, so it repeats this. */
    status: string;
    hasColumn: boolean;
  }

  let { table, status, hasColumn }: Props = $props();

  const room = new ChatRoom({ kind: 'table', table: untrack(() => table.id) }, club.socket);
  const chats = new OpenChats(['table', 'hall', 'private'], room);
  const asidesAreOut = $derived(table.rated && table.status === 'over');

  /** The hall's news reaches a table only once it has been asked for. */
  let followsHall = $state(false);

  onMount(() => room.open());
  $effect(() => {
    if (asidesAreOut) untrack(() => room.refresh());
  });
  $effect(() => {
    if (chats.tab === 'hall') followsHall = true;
  });
  $effect(() => (followsHall ? new LiveHall(club.socket, chats.hall).enter() : undefined));
</script>

{#if hasColumn}
  <section class="card" aria-label={words().chat}><Chat {chats} {table} /></section>
{:else}
  <ChatButton
    icon="chat"
    label={words().chat}
    unread={chats.news}
    onclick={() => (chats.isSheetOpen = true)}
  />
  <ChatSheet {chats} {table} title={status} />
{/if}

<style>
  section {
    flex: 1;
    min-width: 0;
    min-height: 0;
  }
</style>
