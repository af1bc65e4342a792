<!-- The header's way to private messages. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import { reach } from '../device/reach.svelte';
  import ChatButton from './ChatButton.svelte';
  import { messages } from './open-chats.svelte';
  import { words } from './words';

  function open() {
    messages.partner = null;
    messages.isSheetOpen = true;
  }
</script>

{#if club.user && !club.me?.kept_out && !reach.isOut}
  <ChatButton icon="letter" label={words().messages} unread={messages.news} onclick={open} />
{/if}
