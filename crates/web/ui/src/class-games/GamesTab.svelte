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
        <p role="status">
          {#if heard.boards.length > 0}<a href={wallPath(id)}>{tally(heard)}</a>{:else}{tally(
              heard,
            )}{/if}
        </p>
        <WallButtons {wall} {heard} />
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
    min-height: 60px;
    padding: 8px clamp(14px, 3vw, 22px);
  }

  .card p {
    flex: 1 1 auto;
  }
</style>
