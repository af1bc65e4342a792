<!-- What this person has finished on the device that the club has not yet taken. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { club } from '../api/club.svelte';
  import { Fetched } from '../api/fetched.svelte';
  import { explain } from '../api/refusals';
  import Awaited from '../kit/Awaited.svelte';
  import Panel from '../kit/Panel.svelte';
  import { lastRound, sync, waiting } from './outbox.svelte';
  import { reach } from './reach.svelte';
  import { words } from './words';

  const w = $derived(words());
  const outbox = new Fetched(waiting);
  const refusal = $derived(lastRound.owner === club.user?.id && lastRound.refusal);

  $effect(() => {
    void lastRound.count;
    untrack(() => outbox.refresh());
  });
</script>

<Panel title={w.outbox}>
  <Awaited answer={outbox}>
    {#snippet children(all)}
      {const games = $derived(all.filter(({ type }) => type === 'game').length)}
      {#if all.length === 0}
        <p class="quiet">{w.nothingWaits}</p>
      {:else}
        <p>{w.waits(games, all.length - games)}</p>
        {#if refusal}
          <p class="trouble" role="alert">{w.refused(explain(refusal))}</p>
        {:else}
          <p class="quiet">{w.willGo}</p>
        {/if}
        {#if !reach.isOut}
          <div class="buttons"><button class="button" onclick={sync}>{w.deliver}</button></div>
        {/if}
      {/if}
    {/snippet}
  </Awaited>
</Panel>
