<!-- Says that a move which is only shown needs another tap. It lies at the edge further from the move. -->
<script lang="ts">
  import type { GameKind } from '../api/types';
  import { GAME } from '../games/games';
  import { words } from '../table/prompt-words';

  let { game, isAbove }: { game: GameKind; isAbove: boolean } = $props();

  const aimed = $derived(words()[GAME[game].movesPieces ? 'aimedPiece' : 'aimedStone']);
</script>

<p class={{ above: isAbove }} aria-live="polite">{aimed.tapAgain}</p>

<style>
  p {
    position: absolute;
    bottom: 0;
    left: 50%;
    padding: 4px 14px;
    border-radius: 1em;
    background: var(--ink);
    color: var(--page);
    white-space: nowrap;
    transform: translateX(-50%);
    pointer-events: none;
  }

  .above {
    top: 0;
    bottom: auto;
  }
</style>
