<!-- A table from above. Its pieces are a sign of a game, and not the position. -->
<script lang="ts">
  import type { GameKind } from '../api/types';
  import { GAME } from '../games/games';

  /** `plies` is null for a table that nobody has laid. */
  let { game, plies }: { game: GameKind; plies: number | null } = $props();

  const GRID = 'M16 16h48v48H16zM28 16v48M40 16v48M52 16v48M16 28h48M16 40h48M16 52h48';
  const LINES = {
    xiangqi:
      'M16 16h48v48H16zM16 26h48M16 36h48M16 44h48M16 54h48M28 16v20m0 8v20M40 16v20m0 8v20M52 16v20m0 8v20',
    gomoku: GRID,
    othello: GRID,
  };
  /** Points as x and y, the first mover's and the other's by turns. */
  const PIECES = {
    xiangqi: ['16 40', '64 40', '26 28', '54 52', '16 52', '64 28', '36 52', '44 28'],
    gomoku: ['40 40', '52 40', '40 28', '40 52', '28 40', '52 28', '28 52', '52 52'],
    othello: ['34 46', '34 34', '46 34', '46 46', '58 46', '46 58', '22 34', '34 22'],
  };
  const INKS = { red: '#b3372a', black: '#26211a', white: '#fffdf8' };
  const AT_THE_START = { xiangqi: 6, gomoku: 0, othello: 4 };

  const laid = $derived(plies === null ? [] : PIECES[game].slice(0, AT_THE_START[game] + plies));
</script>

<svg viewBox="0 0 80 80" aria-hidden="true">
  <rect class="edge" x="1" y="3" width="78" height="77" rx="10" />
  <rect class="top" x="1" y="1" width="78" height="76" rx="10" />
  {#if GAME[game].onFelt}<rect class="felt" x="12" y="11" width="56" height="56" rx="4" />{/if}
  <g transform="translate(0 -1)">
    <path
      class={game}
      d={LINES[game]}
      transform={GAME[game].hasEnds ? 'rotate(90 40 40)' : undefined}
    />
    {#each laid as point, index (point)}
      <circle
        r="4.8"
        transform="translate({point})"
        fill={INKS[GAME[game].colours[index % 2 ? 1 : 0]]}
      />
    {/each}
  </g>
</svg>

<style>
  svg {
    display: block;
  }

  .edge {
    fill: var(--wood-line);
    opacity: 0.6;
  }

  .top {
    fill: var(--wood);
  }

  .felt {
    fill: var(--felt);
  }

  path {
    fill: none;
    stroke: var(--wood-line);
    stroke-width: 0.9;
  }

  .othello {
    stroke: #1b4430;
  }

  circle {
    stroke: rgb(40 25 5 / 35%);
    stroke-width: 0.6;
  }
</style>
