<!-- While mounted, asks a player before they leave their running game. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Snapshot } from '../api/types';
  import { isOnDevice } from '../device/reach.svelte';
  import { facesPerson, peerOf } from '../games/seats';
  import Confirm from '../kit/Confirm.svelte';
  import { router } from '../shell/router.svelte';
  import { words } from './words';

  let { table }: { table: Snapshot } = $props();
  let leave = $state.raw<(() => void) | null>(null);

  const stake = $derived.by(() => {
    // A device's clocks stand still while no page attends them.
    if (isOnDevice(table.id)) return 'kept';
    if (table.clock) return 'clockRuns';
    return facesPerson(table) && !peerOf(table) ? 'opponentWaits' : 'kept';
  });

  onMount(() => router.guardWith((go) => (leave = go)));

  /** The browser's own question cannot be worded, so it is kept for when something can be lost. */
  function askBeforeClosing(event: BeforeUnloadEvent) {
    if (stake === 'kept') return;
    event.preventDefault();
    event.returnValue = true;
  }
</script>

<svelte:window onbeforeunload={askBeforeClosing} />

{#if leave}
  {const w = $derived(words().leave)}
  <Confirm
    question={{ title: w.title, text: w[stake], yes: w.yes }}
    onyes={leave}
    onclose={() => (leave = null)}
  />
{/if}
