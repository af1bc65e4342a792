<!-- A stone or disc that is not yet played; cross-hairs show its point from under a finger. -->
<script lang="ts">
  import type { Colour } from '../api/types';
  import { GAME } from '../games/games';
  import type { Grid } from './grid';

  interface Props {
    id: string;
    grid: Grid;
    square: string;
    colour: Colour;
    aimed: boolean;
  }

  let { id, grid, square, colour, aimed }: Props = $props();

  const { x, y } = $derived(grid.centre(square));
  const hairs = $derived(
    [-1, 1].map((way) => {
      const end = { x: way < 0 ? 0 : grid.end.x, y: way < 0 ? 0 : grid.end.y };
      const across = end.x === x ? '' : `M${x + 52 * way} ${y}H${end.x}`;
      return across + (end.y === y ? '' : `M${x} ${y + 52 * way}V${end.y}`);
    }),
  );
</script>

<circle
  cx={x}
  cy={y}
  r={GAME[grid.game].hasDiscs ? 40 : 46}
  fill="url(#{id}-{colour})"
  opacity={aimed ? 0.75 : 0.5}
/>
{#if aimed}
  <g data-preview={square} fill="none" stroke="#1f7a50" stroke-width="9">
    <path d={hairs.join('')} />
    <circle cx={x} cy={y} r="52" />
  </g>
{/if}
