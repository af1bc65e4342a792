<!-- The Xiangqi board's markings: river, palaces, starting points and file numbers. -->
<script lang="ts">
  import Coordinates from '../Coordinates.svelte';
  import { STEP, type Grid } from '../grid';
  import type { Lettering, PieceSet } from '../look';

  interface Props {
    grid: Grid;
    set: PieceSet;
    /** Only a whole board has words in its river, since a crop would cut through them. */
    whole: boolean;
    only?: Lettering;
  }

  let { grid, set, whole, only }: Props = $props();

  const STARTING_POINTS = 'b2 h2 a3 c3 e3 g3 i3 a6 c6 e6 g6 i6 b7 h7'.split(' ');
  const PALACES = 'M300 0l200 200M500 0 300 200M300 700l200 200M500 700 300 900';
  const RANKS = Array.from({ length: 10 }, (_, row) => `M0 ${row * STEP}h800`).join('');
  const FILES = Array.from({ length: 9 }, (_, column) =>
    column % 8 === 0 ? `M${column * STEP} 0v900` : `M${column * STEP} 0v400m0 100v400`,
  ).join('');

  function corners(square: string): string {
    const { x, y } = grid.centre(square);
    const corner = (right: number, down: number) =>
      `M${x + 7 * right} ${y + 21 * down}v${-14 * down}h${14 * right}`;
    const sides = [-1, 1].filter((right) => x + right > 0 && x + right < grid.end.x);
    return sides.map((right) => corner(right, -1) + corner(right, 1)).join('');
  }

  const river = $derived([...(set === 'traditional' ? '楚河漢界' : '楚河汉界')]);
  // Each player counts from their own right, Red in Chinese numerals unless those are unwanted.
  const red = $derived(set === 'pictures' ? '123456789' : '一二三四五六七八九');
  const [far, near] = $derived(grid.flipped ? [red, '123456789'] : ['123456789', red]);
</script>

<g fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="square">
  <path d={RANKS + FILES} />
  <path d={PALACES + STARTING_POINTS.map(corners).join('')} stroke-width="1.7" />
  <rect x="-9" y="-9" width="818" height="918" stroke-width="4.5" />
</g>
<g fill="currentColor">
  {#each whole ? river : [] as word, i (word)}
    <text x={[150, 250, 550, 650][i]} y="470" font-size="56" opacity="0.7">{word}</text>
  {/each}
  {#each { length: only === 'squares' ? 0 : 9 }, i}
    <text x={i * STEP} y="-59" font-size="27">{far[i]}</text>
    <text x={800 - i * STEP} y="980" font-size="27">{near[i]}</text>
  {/each}
</g>
{#if only === 'squares'}
  <Coordinates {grid} lettersY={972} numbersX={-60} size={26} />
{:else if !only}
  <g opacity="0.78">
    <Coordinates {grid} lettersY={972} numbersX={-60} size={19} shift={29} />
  </g>
{/if}
