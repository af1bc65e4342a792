<!-- The private messages between us and one person. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { club } from '../api/club.svelte';
  import { personName } from '../games/naming';
  import IconButton from '../kit/IconButton.svelte';
  import { isBlocked } from './blocking';
  import { isExempt } from './exemption';
  import type { Named } from './open-chats.svelte';
  import { inbox } from './inbox.svelte';
  import { ChatRoom } from './room.svelte';
  import RoomView from './RoomView.svelte';
  import { words } from './words';

  interface Props {
    partner: Named;
    onback(): void;
    onperson(person: Named): void;
  }

  let { partner, onback, onperson }: Props = $props();
  let visibility = $state(document.visibilityState);
  let staysOpen = $state(false);

  const { id } = untrack(() => partner);
  const room = new ChatRoom({ kind: 'private', with: id }, club.socket);
  const inLesson = $derived(club.user?.closed.chat);
  const isOff = $derived(
    (inLesson || club.settings?.private_messages === false) && !club.user?.admin,
  );
  const closed = $derived.by(() => {
    if (isBlocked(id)) return words().youBlocked;
    if (!isOff || staysOpen) return null;
    return inLesson ? words().lesson : words().privateOff;
  });

  onMount(() =>
    club.user ? room.open() : void club.ensureUser().catch((e) => (room.trouble = e)),
  );

  $effect(() => {
    if (!isOff) return;
    isExempt(id).then(
      (answer) => (staysOpen = answer),
      () => {},
    );
  });
  $effect(() => {
    if (visibility === 'hidden') return;
    inbox.reading = id;
    return () => (inbox.reading = null);
  });
  $effect(() => {
    if (visibility !== 'hidden' && room.lastId > 0) inbox.markRead(id, room.lastId);
  });
</script>

<svelte:document bind:visibilityState={visibility} />

<div class="partner">
  <IconButton icon="back" label={words().allConversations} onclick={onback} />
  <button class="one-line" aria-haspopup="dialog" onclick={() => onperson(partner)}>
    {personName(partner.name)}
  </button>
</div>
<RoomView {room} {closed} {onperson} />

<style>
  .partner {
    display: flex;
    align-items: center;
    padding: 0 14px 0 2px;
    border-bottom: 1px solid var(--line);
  }

  button {
    min-height: 36px;
    font-weight: 600;
  }
</style>
