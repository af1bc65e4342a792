<!-- A room's lines, the latest at the bottom. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import { explain } from '../api/refusals';
  import type { Snapshot } from '../api/types';
  import { personName } from '../games/naming';
  import Waiting from '../kit/Waiting.svelte';
  import { words as kitWords } from '../kit/words';
  import { isBlocked } from './blocking';
  import type { Named } from './open-chats.svelte';
  import type { ChatRoom } from './room.svelte';
  import { moment, transcript } from './transcript';
  import { words } from './words';

  interface Props {
    room: ChatRoom;
    table?: Snapshot;
    onperson(person: Named): void;
  }

  let { room, table, onperson }: Props = $props();
  let scroller: HTMLElement;

  const w = $derived(words());
  const heard = $derived(room.lines?.filter(({ notice, user }) => notice || !isBlocked(user)));
  const entries = $derived(heard && transcript(heard, table ?? null));

  export function showLatest(): void {
    scroller.scrollTop = 0;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<div class="lines" role="log" aria-label={w.logs[room.name.kind]} tabindex="0" bind:this={scroller}>
  <div>
    {#if room.hasOlder}
      <button class="older quiet" onclick={() => room.loadOlder()}>{w.older}</button>
    {/if}
    {#each entries ?? [] as entry (entry.id)}
      {#if entry.kind === 'speech'}
        {const { user, from, text, at, aside } = $derived(entry.line)}
        {#if entry.time}<p class="time quiet">{entry.time}</p>{/if}
        <p class="speech" title={moment(at)}>
          <button
            class={['name', { own: user === club.user?.id }]}
            aria-haspopup="dialog"
            onclick={() => user && onperson({ id: user, name: from ?? '' })}
          >
            <bdi>{personName(from ?? '')}</bdi>
          </button>
          {#if aside}<span class="tag">{w.aside}</span>{/if}
          <bdi>{text}</bdi>
        </p>
      {:else if entry.kind === 'announcement'}
        <p class="announcement"><b>{w.announcement}</b> {entry.text}</p>
      {:else}
        <p class="system quiet">{entry.text}</p>
      {/if}
    {:else}
      {#if entries}<p class="system quiet">{w.empty}</p>{:else if !room.trouble}<Waiting />{/if}
    {/each}
    {#if room.trouble}
      <p class="trouble">
        {explain(room.trouble)}
        <button class="retry" onclick={() => room.refresh()}>{kitWords().retry}</button>
      </p>
    {/if}
  </div>
</div>

<style>
  /* Reversed, so that it rests at its end without a script, and older lines arrive unnoticed. */
  .lines {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    min-height: 0;
    padding: 6px 14px;
    overflow: hidden auto;
    outline-offset: -2px;
    font-size: 0.9375rem;
    overscroll-behavior: contain;
  }

  p {
    padding: 3px 0;
    overflow: hidden;
    overflow-wrap: break-word;
  }

  .name {
    max-width: 100%;
    margin-right: 4px;
    outline-offset: -2px;
    font-weight: 600;
    text-align: left;
  }

  .name:hover {
    text-decoration: underline;
  }

  .own {
    color: var(--accent);
  }

  .tag {
    margin-right: 4px;
    padding: 1px 5px;
    border-radius: 5px;
    background: var(--well);
    color: var(--quiet);
    font-size: 0.75rem;
  }

  .system {
    font-size: 0.8125rem;
  }

  .time {
    padding-top: 6px;
    font-size: 0.75rem;
    text-align: center;
  }

  .announcement {
    margin: 4px 0;
    padding: 6px 10px;
    border-radius: var(--radius-small);
    background: var(--accent-wash);
  }

  .older,
  .retry {
    text-decoration: underline;
  }

  .older {
    width: 100%;
    min-height: 32px;
  }
</style>
