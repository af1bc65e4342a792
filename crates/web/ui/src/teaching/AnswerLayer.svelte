<!-- Draws answers on the board: how many chose each move, or before that a pupil's own. -->
<script lang="ts">
  import type { Cells, Question } from '../api/types';
  import { arrow } from '../board/advice';
  import type { Grid } from '../board/grid';
  import { BADGE_RADIUS, placeBadges, type Badged } from './badges';
  import { words } from './words';

  interface Props {
    grid: Grid;
    cells: Cells;
    question: Question;
    own?: string | null;
  }

  let { grid, cells, question, own = null }: Props = $props();

  const answers = $derived<Badged[]>(
    question.is_open && own
      ? [{ move: own, text: words().you, isOwn: true }]
      : question.counts.map(({ move, pupils }) => ({
          move,
          text: String(pupils),
          isOwn: move === own,
        })),
  );
  /** The commonest is drawn last, and so on top. */
  const placed = $derived(placeBadges(answers, grid, cells).reverse());
</script>

{#each placed as { move, shaft, isOwn } (move)}
  {#if shaft}<polygon class={{ isOwn }} points={arrow(...shaft, 17)} />{/if}
{/each}
{#each placed as { move, shaft, at, text, isOwn } (move)}
  <g data-answer={move} transform="translate({at.x} {at.y}) scale({shaft ? 1 : 1.25})">
    <circle class={{ isOwn }} r={BADGE_RADIUS} />
    <text dy="0.36em" font-size={text.length > 2 ? 32 : 48}>{text}</text>
  </g>
{/each}

<style>
  polygon,
  circle {
    fill: #6a2c91;
    stroke: #fffdf8;
    stroke-width: 4;
    stroke-linejoin: round;
  }

  .isOwn {
    fill: #b8480a;
  }

  text {
    fill: #fffdf8;
    font-family: var(--sans, sans-serif);
    font-weight: 700;
  }
</style>
