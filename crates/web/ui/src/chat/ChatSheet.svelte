<!-- A page's chat where there is no room for a column, for as long as it is raised. -->
<script lang="ts">
  import type { Snapshot } from '../api/types';
  import Dialog from '../kit/Dialog.svelte';
  import Loaded from '../kit/Loaded.svelte';
  import type { OpenChats } from './open-chats.svelte';

  let { chats, title, table }: { chats: OpenChats; title: string; table?: Snapshot } = $props();
</script>

{#if chats.isSheetOpen}
  <Dialog {title} sheet onclose={() => (chats.isSheetOpen = false)}>
    <Loaded part={import('./Chat.svelte')}>
      {#snippet children(Chat)}<Chat {chats} {table} />{/snippet}
    </Loaded>
  </Dialog>
{/if}
