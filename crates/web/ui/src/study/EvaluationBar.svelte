<!-- Each side's chances and the draw's, along the foot of a board. It takes no room of its own. -->
<script lang="ts">
  import type { GameKind, Odds } from '../api/types';
  import { GAME } from '../games/games';
  import { oddsText } from './score-text';

  interface Props {
    game: GameKind;
    /** For the side that moves first. */
    odds: Odds;
    /** The board's width over its height. */
    aspect: number;
    /** Whether it is still of the position before. */
    stale?: boolean;
  }

  /** A narrower part has no room for its number. */
  const LEAST_NUMBERED = 9;

  let { game, odds, aspect, stale = false }: Props = $props();
  const [first, second] = $derived(GAME[game].colours);
  const parts = $derived([
    [first, odds.win],
    ['draw', odds.draw],
    [second, odds.loss],
  ] as const);
</script>

<div class="area" style:--aspect={aspect}>
  <div class="bar" role="img" aria-label={oddsText(game, first, odds)} aria-busy={stale}>
    {#each parts as [name, percent] (name)}
      <span class={name} style:width="{percent}%">
        {#if percent >= LEAST_NUMBERED}<small>{percent}%</small>{/if}
      </span>
    {/each}
  </div>
</div>

<style>
  /* It has the board's own place and size. */
  .area {
    position: absolute;
    inset: 0;
    max-height: 100%;
    margin: auto;
    aspect-ratio: var(--aspect);
    pointer-events: none;
  }

  .bar {
    position: absolute;
    top: calc(100% - 2px);
    display: flex;
    width: 100%;
    height: 6px;
    overflow: hidden;
    border-radius: 4px;
    box-shadow: 0 0 0 1px var(--line-strong);
  }

  span {
    text-align: center;
    transition: width 0.4s;
  }

  small {
    display: none;
    font-size: 11px;
    line-height: 14px;
  }

  .red {
    background: #b3372a;
    color: #fffdf8;
  }

  .black {
    background: #26221e;
    color: #fffdf8;
  }

  .white {
    background: #fffdf8;
    color: #26221e;
  }

  .draw {
    background: #b9b2a5;
    color: #26221e;
  }

  @media (orientation: landscape) and (min-width: 900px) and (min-height: 600px) {
    .bar {
      height: 14px;
      margin-top: 4px;
    }

    small {
      display: block;
    }
  }
</style>
