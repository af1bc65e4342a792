<!-- Draws advice over the pieces. All that it shows is also written beside the board. -->
<script lang="ts">
  import { GAME } from '../games/games';
  import { arrow, GRADE_COLOURS, GRADE_SIGNS, type Advice } from './advice';
  import { squaresOf } from './cells';
  import type { Grid } from './grid';

  let { id, grid, advice }: { id: string; grid: Grid; advice: Advice } = $props();

  const { moves = [], scores = [], stones = [], mark } = $derived(advice);
  /** The best is drawn last, and so on top. */
  const ranked = $derived(moves.map((it, rank) => ({ ...it, rank })).reverse());
</script>

<g class={{ onFelt: GAME[grid.game].onFelt }}>
  {#each ranked as { move, label, rank } (rank)}
    {const [from, to] = $derived(squaresOf(move))}
    <g data-advice={move} class={rank === 0 ? 'best' : 'other'}>
      {#if from && to}
        <polygon points={arrow(grid.centre(from), grid.centre(to), 20 - 4 * Math.min(rank, 3))} />
      {:else if from}
        <g transform={grid.at(from)}>
          <circle r="42" />
          <text dy="0.36em" font-size={(label?.length ?? 0) > 2 ? 36 : 44}>
            {label ?? GRADE_SIGNS.good}
          </text>
        </g>
      {/if}
    </g>
  {/each}
  {#each scores as { square, text, best, exact } (square)}
    <g data-score={square} class={['score', { top: best, exact }]} transform={grid.at(square)}>
      <rect x="-44" y="-26" width="88" height="52" rx={exact ? 6 : 26} />
      <text dy="0.36em" font-size={text.length > 4 ? 27 : 32}>{text}</text>
    </g>
  {/each}
  {#each stones as { square, colour, number } (square)}
    <g data-forced={square} class={colour} transform={grid.at(square)}>
      <circle r="43" fill="url(#{id}-{colour})" class={['stone', { first: number === 1 }]} />
      <text dy="0.36em" font-size="48">{number}</text>
    </g>
  {/each}
  {#if mark}
    <g data-grade={mark.grade} transform="{grid.at(mark.square)} translate(36 -36)">
      <circle r="27" fill={GRADE_COLOURS[mark.grade]} stroke="#fffdf8" stroke-width="4" />
      <text dy="0.36em" font-size="32">{GRADE_SIGNS[mark.grade]}</text>
    </g>
  {/if}
</g>

<style>
  text {
    fill: #fffdf8;
    font-family: var(--sans, sans-serif);
    font-weight: 700;
  }

  .best {
    fill: #1c7a4d;
    fill-opacity: 0.9;
  }

  .other {
    fill: #3d6488;
    fill-opacity: 0.72;
  }

  .best polygon,
  .best circle,
  .other polygon,
  .other circle {
    stroke: #fffdf8;
    stroke-opacity: 0.8;
    stroke-width: 3;
    stroke-linejoin: round;
  }

  .best text,
  .other text {
    fill-opacity: 1;
  }

  .score rect {
    fill: #173a29;
  }

  .top rect,
  .onFelt .best circle {
    fill: #f7d774;
  }

  .top text,
  .onFelt .best text,
  .white text {
    fill: #26211a;
  }

  .stone {
    fill-opacity: 0.8;
    stroke: #b3281a;
    stroke-dasharray: 14 8.5;
    stroke-width: 6;
  }

  .first {
    stroke-dasharray: none;
    stroke-width: 10;
  }
</style>
