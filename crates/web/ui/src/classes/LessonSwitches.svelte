<!-- Closes chat, the hall or analysis to one class's pupils, for the length of a lesson. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { get, post } from '../api/http';
  import { live } from '../api/live.svelte';
  import type { Closed } from '../api/types';
  import Switch from '../kit/Switch.svelte';
  import Trouble from '../kit/Trouble.svelte';
  import { words } from './words';

  const PARTS = ['chat', 'hall', 'analysis'] as const;
  /** The club sends no news when they lift by themselves. */
  const LOOK_EVERY_MS = 30_000;

  let { id }: { id: string } = $props();
  const view = live('classes', () => get('/app/classes/{id}', { id }));
  /** What has been asked for and is not yet confirmed. */
  let wanted = $state.raw<Closed | null>(null);
  let trouble = $state.raw<unknown>(null);
  const closed = $derived(wanted ?? view.value?.closed);
  const w = $derived(words().switches);

  onMount(() => view.poll(LOOK_EVERY_MS));

  /** A command names all three, so one is sent at a time, lest an earlier one arrive last. */
  async function set(part: keyof Closed, isClosed: boolean) {
    if (!closed) return;
    const isSending = wanted !== null;
    [wanted, trouble] = [{ ...closed, [part]: isClosed }, null];
    if (isSending) return;
    for (let sent: Closed | null = null; sent !== wanted;) {
      sent = wanted;
      const body = { type: 'close', closed: sent } as const;
      await post('/app/classes/{id}/commands', { id, body }).catch((error) => (trouble = error));
      await view.refresh();
    }
    wanted = null;
  }
</script>

<div class="lesson" role="group" aria-label={w.title}>
  <p><b>{w.title}</b> <span class="quiet">{w.help}</span></p>
  <div class="parts">
    {#each PARTS as part (part)}
      <Switch
        label={w.parts[part]}
        disabled={!closed || view.value?.card.archived}
        bind:checked={() => closed?.[part] ?? false, (isClosed) => set(part, isClosed)}
      />
    {/each}
  </div>
</div>
<Trouble trouble={trouble ?? view.trouble} />

<style>
  .lesson,
  .parts {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 24px;
  }

  p {
    flex: 1 1 16rem;
  }

  .parts > :global(label) {
    gap: 8px;
  }

  @media (max-width: 599px) {
    .parts {
      display: grid;
      flex: 1 1 100%;
      grid-template-columns: repeat(3, 1fr);
      align-items: start;
      gap: 4px;
      font-size: 0.875rem;
      text-align: center;
    }

    .parts > :global(label) {
      flex-direction: column-reverse;
      gap: 2px;
    }
  }
</style>
