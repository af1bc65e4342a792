<!-- A page's chats, one tab at a time. It fills its parent. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import type { Snapshot } from '../api/types';
  import PersonMenu from '../hall/PersonMenu.svelte';
  import TabList from '../kit/TabList.svelte';
  import Badge from './Badge.svelte';
  import Conversation from './Conversation.svelte';
  import Conversations from './Conversations.svelte';
  import type { OpenChats, Named } from './open-chats.svelte';
  import RoomView from './RoomView.svelte';
  import { words } from './words';

  let { chats, table }: { chats: OpenChats; table?: Snapshot } = $props();
  let chosen = $state.raw<Named | null>(null);

  const id = $props.id();
  const tableClosed = $derived(club.user?.closed.chat ? words().lesson : null);
  const hallClosed = $derived.by(() => {
    if (club.user?.admin) return null;
    if (club.user?.closed.chat || club.user?.closed.hall) return words().lesson;
    return club.settings?.hall_chat === false ? words().hallOff : null;
  });
  const speaksAside = $derived(table?.rated && table.to_act !== null && table.you.length === 0);
  const onperson = (person: Named) => (chosen = person);
</script>

<div class="chat">
  {#if chats.tabs.length > 1}
    <TabList
      label={words().chat}
      panel={id}
      tabs={chats.tabs}
      value={chats.tab}
      onchange={(tab) => (chats.tab = tab)}
    >
      {#snippet children(tab)}{words().tabs[tab]}<Badge count={chats.unread(tab)} />{/snippet}
    </TabList>
  {/if}
  <div class="panel" {id} role={chats.tabs.length > 1 ? 'tabpanel' : undefined}>
    {#if chats.tab === 'table' && chats.table}
      <RoomView
        room={chats.table}
        {table}
        closed={tableClosed}
        hint={speaksAside ? words().asides : null}
        {onperson}
      />
    {:else if chats.tab === 'hall'}
      <RoomView room={chats.hall} closed={hallClosed} {onperson} />
    {:else if chats.partner}
      {#key `${club.user?.id} ${chats.partner.id}`}
        <Conversation partner={chats.partner} onback={() => (chats.partner = null)} {onperson} />
      {/key}
    {:else}
      <Conversations onchoose={(partner) => (chats.partner = partner)} {onperson} />
    {/if}
  </div>
</div>

{#if chosen}<PersonMenu person={chosen} {chats} onclose={() => (chosen = null)} />{/if}

<style>
  .chat,
  .panel {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }

  .chat {
    height: 100%;
  }

  .panel {
    flex: 1;
  }
</style>
