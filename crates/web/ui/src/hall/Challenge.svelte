<!-- A challenge that waits for our answer. -->
<script lang="ts">
  import { acceptChallenge, declineChallenge } from '../api/tables';
  import type { Snapshot } from '../api/types';
  import { playerName, seatOnOffer } from '../games/naming';
  import { openSeat, otherSeat } from '../games/seats';
  import Dialog from '../kit/Dialog.svelte';
  import Trouble from '../kit/Trouble.svelte';
  import { tablePath } from '../shell/paths';
  import { router } from '../shell/router.svelte';
  import AlertCard from './AlertCard.svelte';
  import { words } from './words';

  let { table, slim, onlater }: { table: Snapshot; slim: boolean; onlater(): void } = $props();
  let isOpened = $state(false);
  let answering = $state(false);
  let trouble = $state.raw<unknown>(null);

  const w = $derived(words());
  const seat = $derived(openSeat(table) ?? 0);
  const title = $derived(w.challenges(playerName(table, otherSeat(seat))));

  async function answer(deed: (table: string) => Promise<unknown>) {
    answering = true;
    await deed(table.id).catch((error) => (trouble = error));
    answering = false;
  }

  const decline = () => answer(declineChallenge);

  function accept() {
    router.leave(() => answer((id) => acceptChallenge(id).then(() => router.go(tablePath(id)))));
  }
</script>

{#snippet terms()}
  <p class="quiet">{seatOnOffer(table, seat).join(' · ')}</p>
  <Trouble {trouble} />
{/snippet}

{#snippet answers()}
  <button class="button" disabled={answering} onclick={decline}>{w.decline}</button>
  <button class="button primary" disabled={answering} onclick={accept}>{w.accept}</button>
{/snippet}

<AlertCard label={w.challenge} {title} {slim} {terms} {answers} {onlater}>
  {#snippet shortcut()}
    <button class="button primary" onclick={() => (isOpened = true)}>{w.look}</button>
  {/snippet}
</AlertCard>

{#if slim && isOpened}
  <Dialog {title} narrow footer={answers} onclose={() => (isOpened = false)}>
    {@render terms()}
  </Dialog>
{/if}
