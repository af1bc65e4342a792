<!-- The first mover's winning chances through a game. It is also a slider that picks the move. -->
<script lang="ts">
  import type { GameKind, MoveReview } from '../api/types';
  import { GRADE_COLOURS } from '../board/advice';
  import { GAME } from '../games/games';
  import { gameWords } from '../games/words';
  import { area, chancesOf } from './graph';
  import { markFor } from './reasons';
  import { words } from './words';

  interface Props {
    game: GameKind;
    /** The game's last moves. */
    moves: MoveReview[];
    /** The length of the whole game. */
    plies: number;
    shown: number;
    onshow(ply: number): void;
  }

  let { game, moves, plies, shown, onshow }: Props = $props();

  const [side] = $derived(GAME[game].colours);
  const name = $derived(gameWords().colours[side]);
  const chances = $derived(chancesOf(side, moves));
  const from = $derived(plies - moves.length);
  const across = (ply: number) => `${(100 * ply) / plies}%`;
</script>

<div class={['graph', game]}>
  <svg viewBox="0 0 {plies} 100" preserveAspectRatio="none" aria-hidden="true">
    <rect x={from} width={moves.length} height="100" />
    <path class="area" d={area(chances, from)} />
    <path class="level" d="M0 50H{plies}" />
  </svg>
  <div class="now" style:left={across(shown)}></div>
  {#each moves.map(markFor) as grade, index (from + index)}
    {#if grade !== 'good'}
      <div
        class="dot"
        style:left={across(from + index + 1)}
        style:bottom="{chances[index + 1]}%"
        style:background={GRADE_COLOURS[grade]}
      ></div>
    {/if}
  {/each}
  <input
    type="range"
    max={plies}
    value={shown}
    aria-label={words().graph(name)}
    aria-valuetext="{shown}: {words().chances(name, chances[shown - from] ?? 50)}"
    oninput={(event) => onshow(event.currentTarget.valueAsNumber)}
  />
</div>

<style>
  .graph {
    --first: #4a443a;
    --second: #f3ecdc;

    position: relative;
    flex: 1;
    min-width: 0;
    border-radius: 4px;
    background: var(--well);
    box-shadow: 0 0 0 1px var(--line-strong);
  }

  .xiangqi {
    --first: #e2a193;
    --second: #4a443a;
  }

  .graph:focus-within {
    box-shadow: 0 0 0 2px var(--accent);
  }

  svg,
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
  }

  rect {
    fill: var(--second);
  }

  .area {
    fill: var(--first);
  }

  .level {
    stroke: #8c8474;
    stroke-dasharray: 3 3;
    vector-effect: non-scaling-stroke;
  }

  .now {
    position: absolute;
    top: -3px;
    bottom: -3px;
    width: 2px;
    margin-left: -1px;
    background: var(--accent);
  }

  .dot {
    position: absolute;
    width: 8px;
    height: 8px;
    margin: -4px;
    border: 1px solid #fffdf8;
    border-radius: 50%;
  }

  input {
    opacity: 0;
    cursor: pointer;
    appearance: none;
  }

  /* With a thumb of no width, a touch lands on the move that is drawn under it. */
  input::-webkit-slider-thumb {
    width: 1px;
    height: 64px;
    appearance: none;
  }

  input::-moz-range-thumb {
    width: 0;
    border: 0;
  }
</style>
