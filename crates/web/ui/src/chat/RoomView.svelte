<!-- One room on the screen: what has been said, and the way to say more. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { club } from '../api/club.svelte';
  import type { Snapshot } from '../api/types';
  import Composer from './Composer.svelte';
  import type { Named } from './open-chats.svelte';
  import Lines from './Lines.svelte';
  import type { ChatRoom } from './room.svelte';
  import { moment } from './transcript';
  import { words } from './words';

  interface Props {
    room: ChatRoom;
    table?: Snapshot;
    hint?: string | null;
    /** Why nothing can be said here. */
    closed?: string | null;
    onperson(person: Named): void;
  }

  /** A mute that ends later than this is not given a time. */
  const FORESEEABLE_MS = 20 * 24 * 60 * 60_000;

  let { room, table, hint, closed, onperson }: Props = $props();
  let lines: Lines;
  let now = $state(Date.now());

  const mutedUntil = $derived(club.user?.muted_until ?? 0);
  const muteEnds = $derived(mutedUntil - now < FORESEEABLE_MS);
  const silence = $derived.by(() => {
    if (mutedUntil <= now) return closed;
    return muteEnds ? words().mutedUntil(moment(mutedUntil)) : words().muted;
  });

  $effect(() => {
    if (mutedUntil <= now || !muteEnds) return;
    const timer = setTimeout(() => (now = mutedUntil), mutedUntil - Date.now());
    return () => clearTimeout(timer);
  });
  $effect(() => room.markRead());

  // Lines from someone who is unblocked were never sent to us.
  let blockedBefore = untrack(() => club.user?.blocked.length ?? 0);
  $effect(() => {
    const blocked = club.user?.blocked.length ?? 0;
    if (blocked < blockedBefore) untrack(() => room.refresh());
    blockedBefore = blocked;
  });

  // A chat that is switched off cannot be read, and one that is switched on can be again.
  let wasClosed = untrack(() => Boolean(closed));
  $effect(() => {
    if (Boolean(closed) !== wasClosed) untrack(() => room.reread());
    wasClosed = Boolean(closed);
  });
</script>

<Lines {room} {table} {onperson} bind:this={lines} />
{#if silence}
  <p class="quiet silence">{silence}</p>
{:else}
  {#if hint}<p class="quiet hint">{hint}</p>{/if}
  <Composer {room} onsaid={() => lines?.showLatest()} />
{/if}

<style>
  p {
    margin: 0 12px;
    font-size: 0.8125rem;
  }

  .hint {
    padding-top: 8px;
    border-top: 1px dashed var(--line-strong);
  }

  .silence {
    margin-bottom: 12px;
    padding: 10px;
    border-radius: var(--radius-small);
    background: var(--well);
    text-align: center;
  }
</style>
