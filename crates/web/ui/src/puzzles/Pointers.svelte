<!-- A lesson's stars, and the arrows and rings of a lesson or a hint. -->
<script lang="ts">
  import type { Cells } from '../api/types';
  import { arrow } from '../board/advice';
  import { squaresOf } from '../board/cells';
  import type { Grid } from '../board/grid';

  let {
    grid,
    cells,
    pointers,
    stars,
  }: { grid: Grid; cells: Cells; pointers: string[]; stars: string[] } = $props();

  const STAR = '0,-40 11,-14 38,-12 18,6 24,33 0,19 -24,33 -18,6 -38,-12 -11,-14';
</script>

{#each pointers as pointer (pointer)}
  {const [from, to] = $derived(squaresOf(pointer))}
  {#if from && to}
    <polygon
      class="arrow"
      data-pointer={pointer}
      points={arrow(grid.centre(from), grid.centre(to), 18)}
    />
  {:else if from}
    <g data-pointer={pointer} transform={grid.at(from)}>
      <circle class="halo" r={cells[from] ? 50 : 36} />
      <circle r={cells[from] ? 50 : 36} />
    </g>
  {/if}
{/each}
{#each stars as star (star)}
  <!-- On a piece it keeps to a corner, so that the piece can be read. -->
  <polygon
    class="star"
    data-star={star}
    points={STAR}
    transform="{grid.at(star)} {cells[star] ? 'translate(32 -32) scale(0.7)' : ''}"
  />
{/each}

<style>
  .arrow {
    fill: #1c7a4d;
    fill-opacity: 0.8;
    stroke: #fffdf8;
    stroke-opacity: 0.8;
    stroke-width: 3;
  }

  circle {
    fill: none;
    stroke: #1554c0;
    stroke-width: 9;
  }

  .halo {
    stroke: #fffdf8;
    stroke-width: 16;
  }

  .star {
    fill: #ffc61a;
    stroke: #8a5200;
    stroke-width: 5;
    stroke-linejoin: round;
  }
</style>
