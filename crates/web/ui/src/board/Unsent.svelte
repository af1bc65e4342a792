<!-- Fades the piece of a move that the club has not confirmed, inside a broken ring. -->
<script lang="ts">
  import { GAME } from '../games/games';
  import { squaresOf } from './cells';
  import type { Grid } from './grid';
  import { PALETTES, type Wood } from './look';

  let { grid, move, wood }: { grid: Grid; move: string; wood: Wood } = $props();

  const square = $derived(squaresOf(move).pop());
  const { onFelt } = $derived(GAME[grid.game]);
</script>

{#if square}
  <circle
    data-unsent={square}
    transform={grid.at(square)}
    r="48"
    fill={onFelt ? PALETTES[wood].felt : PALETTES[wood].light}
    fill-opacity="0.6"
    stroke={onFelt ? '#fffdf8' : '#b3372a'}
    stroke-width="8"
    stroke-dasharray="15 10"
  />
{/if}
