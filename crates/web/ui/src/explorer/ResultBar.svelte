<!-- How some games ended, as a bar: the first side's wins, the draws, and the second side's wins. -->
<script lang="ts">
  import type { GameKind, Tallies } from '../api/types';
  import { GAME } from '../games/games';
  import { percentsOf } from './tallies';
  import { words } from './words';

  /** A narrower part has no room for its figure. */
  const ROOM_PERCENT = 20;

  /** Without a `game` the bar is one player's: wins, draws and losses. */
  let { game, tallies }: { game?: GameKind; tallies: Tallies } = $props();

  const percents = $derived(percentsOf(tallies));
  const kinds = $derived.by(() => {
    const [first, second] = game ? GAME[game].colours : ['won', 'lost'];
    return [first, 'draw', second];
  });
</script>

<span class="bar">
  {#each percents ?? [] as percent, place (place)}
    <span class={kinds[place]} style:width="{percent}%">
      {percent >= ROOM_PERCENT ? `${percent}%` : ''}
    </span>
  {:else}
    <span class="grow">{words().noResult}</span>
  {/each}
</span>

<style>
  .bar {
    display: flex;
    height: 1.25rem;
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: 5px;
    color: var(--quiet);
    font-size: 0.6875rem;
    line-height: calc(1.25rem - 2px);
    text-align: center;
  }

  .won {
    background: #2f6f4f;
    color: #fffdf8;
  }

  .red,
  .lost {
    background: #b3372a;
    color: #fffdf8;
  }

  .black {
    background: #14110d;
    color: #fffdf8;
  }

  .white {
    background: #fffdf8;
    color: #26211a;
  }

  .draw {
    background: #c4b79e;
    color: #26211a;
  }
</style>
