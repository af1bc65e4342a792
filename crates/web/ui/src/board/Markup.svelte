<!-- The labels and marks that a record or a teacher puts on the board. -->
<script lang="ts">
  import type { Cells, MarkShape, RecordMark } from '../api/types';
  import { GAME } from '../games/games';
  import { arrow } from './advice';
  import type { Grid } from './grid';

  let { grid, cells, marks }: { grid: Grid; cells: Cells; marks: RecordMark[] } = $props();

  const OUTLINES: Partial<Record<MarkShape, string>> = {
    triangle: 'M0-28 25 16H-25Z',
    square: 'M-21-21H21V21H-21Z',
    // It goes round a piece, and leaves its face to be read.
    circle: 'M-46 0a46 46 0 1 0 92 0a46 46 0 1 0-92 0',
    cross: 'M-21-21 21 21M21-21-21 21',
  };

  /** A label is made smaller to fit its point, and a long one is cut to stay legible. */
  function fitted(label: string) {
    const letters = [...label];
    const text = letters.length > 5 ? `${letters.slice(0, 4).join('')}…` : label;
    const width = [...text].reduce((sum, letter) => sum + (letter < '\u2000' ? 0.62 : 1), 0);
    return { text, size: Math.min(60, Math.max(26, 84 / width)) };
  }
</script>

{#each marks as mark (mark)}
  <g data-markup={mark.shape} data-on={mark.at}>
    {#if mark.to}
      {const from = $derived(grid.centre(mark.at))}
      {const to = $derived(grid.centre(mark.to))}
      {#if mark.shape === 'arrow'}
        <polygon points={arrow(from, to, 19)} />
      {:else}
        <path d="M{from.x} {from.y} {to.x} {to.y}" />
      {/if}
    {:else if mark.text}
      {const label = $derived(fitted(mark.text))}
      {const isAside = $derived(mark.at in cells && GAME[grid.game].movesPieces)}
      <g transform="{grid.at(mark.at)} {isAside ? 'translate(40 -40) scale(0.66)' : ''}">
        <circle r={cells[mark.at] && !isAside ? 35 : 44} />
        <text dy="0.36em" font-size={label.size}>{label.text}</text>
      </g>
    {:else}
      <g transform={grid.at(mark.at)}>
        <path class="halo" d={OUTLINES[mark.shape]} />
        <path d={OUTLINES[mark.shape]} />
      </g>
    {/if}
  </g>
{/each}

<style>
  circle {
    fill: #fff3c9;
    stroke: #1450b4;
    stroke-width: 4;
  }

  text,
  polygon {
    fill: #1450b4;
    font-family: var(--sans, sans-serif);
    font-weight: 700;
  }

  /* The pale edge sets it off from felt and black stones, and a piece shows through it. */
  polygon {
    fill-opacity: 0.88;
    stroke: #fffdf8;
    stroke-width: 4;
    stroke-linejoin: round;
  }

  path {
    fill: none;
    stroke: #1450b4;
    stroke-width: 10;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .halo {
    stroke: #fffdf8;
    stroke-width: 17;
  }
</style>
