<!-- A position in flat black and white, as a book prints it, with its caption. -->
<script lang="ts">
  import '../fonts/fonts.css';
  import type { Snippet } from 'svelte';
  import type { GameKind, RecordView } from '../api/types';
  import { colourOf, squaresOf } from '../board/cells';
  // So that the lines stay in the board's file, and cost the first page no request of their own.
  import '../board/Board.svelte';
  import GomokuLines from '../board/gomoku/Lines.svelte';
  import { Grid } from '../board/grid';
  import Markup from '../board/Markup.svelte';
  import OthelloLines from '../board/othello/Lines.svelte';
  import { character } from '../board/xiangqi/characters';
  import XiangqiLines from '../board/xiangqi/Lines.svelte';
  import { PICTURES } from '../board/xiangqi/pictures';
  import { GAME } from '../games/games';
  import { lettering } from '../settings/lettering';
  import { preferences } from '../settings/preferences.svelte';
  import type { Figure } from './typeset';

  let { record, figure }: { record: RecordView; figure: Figure } = $props();

  const LINES: Record<GameKind, Snippet> = { xiangqi, gomoku, othello };

  const { game } = $derived(record);
  const { movesPieces, onFelt, numbersStones } = $derived(GAME[game]);
  const { cells, numbers, marks, caption } = $derived(figure);
  const grid = $derived(new Grid(game, record.board));
  const { box } = $derived(grid);
  const set = $derived(preferences.look.pieces);
  const last = $derived(squaresOf(figure.last).pop());
</script>

{#snippet xiangqi()}<XiangqiLines {grid} {set} whole only={lettering()} />{/snippet}
{#snippet gomoku()}<GomokuLines {grid} />{/snippet}
{#snippet othello()}<OthelloLines {grid} felt="none" />{/snippet}

<figure class={{ dense: numbersStones }}>
  <svg viewBox="{box.x} {box.y} {box.width} {box.height}" role="img" aria-label={caption}>
    {@render LINES[game]()}
    {#each Object.entries(cells) as [square, holds] (square)}
      {const number = $derived(numbers[square])}
      <g
        class={['man', { black: colourOf(game, holds) === 'black' }]}
        data-at={square}
        transform={grid.at(square)}
      >
        <circle r={onFelt ? 42 : 46} />
        {#if movesPieces && set === 'pictures'}
          <path d={PICTURES[holds.toLowerCase()]} fill-rule="evenodd" transform="scale(1.13)" />
        {:else if movesPieces && set !== 'pictures'}
          <text class="character" y="23">{character(holds, set)}</text>
        {:else if number}
          <text class="number" dy="0.36em" font-size={number < 100 ? 54 : 42}>{number}</text>
        {/if}
        {#if square === last && !number}
          <path class="last" d="M-52-30v-22h22M30-52h22v22M52 30v22h-22M-30 52h-22v-22" />
        {/if}
      </g>
    {/each}
    <g class="marks"><Markup {grid} {cells} {marks} /></g>
  </svg>
  <figcaption>{caption}</figcaption>
</figure>

<style>
  figure {
    margin: 2mm 0 3mm;
    break-inside: avoid;
  }

  svg {
    display: block;
    width: var(--diagram-width, 60mm);
    margin: 0 auto;
    font-family: var(--kai);
    text-anchor: middle;
  }

  .dense svg {
    width: var(--dense-width, 84mm);
  }

  .man {
    --face: #fff;

    fill: #000;
  }

  .black {
    --face: #000;

    fill: #fff;
  }

  .man circle {
    fill: var(--face);
    stroke: #000;
    stroke-width: 4;
  }

  .character {
    font-size: 66px;
  }

  .number {
    font-family: var(--sans);
    font-weight: 600;
  }

  .last {
    fill: none;
    stroke: #000;
    stroke-width: 6;
  }

  svg .marks :global(:is(text, polygon)) {
    fill: #000;
  }

  svg .marks :global(circle) {
    fill: #fff;
    stroke: #000;
    stroke-dasharray: 6 6;
  }

  svg .marks :global(path:not(.halo)) {
    stroke: #000;
  }

  figcaption {
    font-size: 9pt;
    text-align: center;
  }
</style>
