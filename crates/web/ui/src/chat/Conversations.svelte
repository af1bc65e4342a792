<!-- Everyone whom we have exchanged messages with, and those whom we have blocked. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import { personName } from '../games/naming';
  import Badge from './Badge.svelte';
  import type { Named } from './open-chats.svelte';
  import { inbox } from './inbox.svelte';
  import { moment } from './transcript';
  import { words } from './words';

  interface Props {
    onchoose(partner: Named): void;
    onperson(person: Named): void;
  }

  let { onchoose, onperson }: Props = $props();
  const blocked = $derived(club.user?.blocked ?? []);
</script>

<div class="conversations">
  {#each inbox.conversations as { with: id, name, at, unread } (id)}
    <button class="button bare" onclick={() => onchoose({ id, name })}>
      <span class="name one-line">{personName(name)}</span>
      <Badge count={unread} />
      <span class="time">{moment(at)}</span>
    </button>
  {:else}
    <p class="quiet">{words().noConversations}</p>
  {/each}
  {#each blocked as person (person.id)}
    <button class="button bare" aria-haspopup="dialog" onclick={() => onperson(person)}>
      <span class="one-line">{personName(person.name)}</span>
      <span class="time">{words().blocked}</span>
    </button>
  {/each}
</div>

<style>
  .conversations {
    padding: 6px;
    overflow-y: auto;
  }

  button {
    display: flex;
    width: 100%;
    outline-offset: -2px;
    line-height: 1.45;
  }

  .name {
    color: var(--ink);
    font-weight: 600;
  }

  .time {
    flex: none;
    margin-left: auto;
    font-size: 0.8125rem;
  }

  p {
    padding: 24px 12px;
    text-align: center;
  }
</style>
