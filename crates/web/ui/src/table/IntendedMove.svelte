<!-- Draws a move that is meant but not yet made: a broken line to a ring. -->
<script lang="ts">
  import { squaresOf } from '../board/cells';
  import { distance, type Grid } from '../board/grid';

  let { grid, move }: { grid: Grid; move: string } = $props();

  const RADIUS = 48;

  const [from, second] = $derived(squaresOf(move).map((square) => grid.centre(square)));
  const to = $derived(second ?? from);
  /** It stops short of both pieces. */
  const line = $derived.by(() => {
    if (!from || !to || from === to) return '';
    const share = RADIUS / distance(from, to);
    const [x, y] = [(to.x - from.x) * share, (to.y - from.y) * share];
    return `M${from.x + x} ${from.y + y}L${to.x - x} ${to.y - y}`;
  });
</script>

{#snippet stroke(colour: string, width: number)}
  <g stroke={colour} stroke-width={width}>
    <path d={line} stroke-dasharray="16 14" />
    <circle cx={to?.x} cy={to?.y} r={RADIUS} />
  </g>
{/snippet}

<g data-intended={move} fill="none">
  <circle cx={to?.x} cy={to?.y} r={RADIUS} fill="#7fe0a8" opacity="0.4" />
  {@render stroke('#fffdf8', 15)}
  {@render stroke('#1f7a50', 9)}
</g>
