<!-- A class's play: the games that it has now, the next round, and its tournaments. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { ClassView } from '../api/types';
  import { wallPath } from '../classes/paths';
  import Awaited from '../kit/Awaited.svelte';
  import { LiveWall } from './live-wall';
  import PairingPanel from './PairingPanel.svelte';
  import { tally } from './tally';
  import TournamentsPanel from './TournamentsPanel.svelte';
  import WallButtons from './WallButtons.svelte';
  import { words } from './words';

  let { view }: { view: ClassView } = $props();
  const { id, archived } = $derived(view.card);
  const wall = $derived(new LiveWall(id));

  $effect(() => {
    const watched = wall;
    return untrack(() => watched.watch());
  });
</script>

<div class="tab">
  <Awaited answer={wall}>
    {#snippet children(heard)}
      <div class="card buttons">
        <p role="status">{tally(heard)}</p>
        <WallButtons {wall} {heard} />
        <a class="button" href={wallPath(id)}>{words().wall}</a>
      </div>
      {#if archived}
        <p class="empty">{words().archived}</p>
      {:else}
        <PairingPanel {view} {wall} {heard} />
      {/if}
    {/snippet}
  </Awaited>
  <TournamentsPanel {id} {archived} />
</div>

<style>
  .tab {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
  }

  .card {
    align-items: center;
    padding: 12px clamp(14px, 3vw, 22px);
  }

  .card p {
    flex: 1 1 auto;
  }
</style>
