<!-- A position as a square picture, drawn once it is nearly on the screen. -->
<script lang="ts">
  import type { Board as Size, Colour, GameKind } from '../api/types';
  import Board from '../board/Board.svelte';
  import { isFlippedFor } from '../games/games';
  import { gameWords } from '../games/words';
  import WhenVisible from '../kit/WhenVisible.svelte';
  import { lettering } from '../settings/lettering';
  import { preferences } from '../settings/preferences.svelte';

  let { game, board, side }: { game: GameKind; board: Size; side: Colour | null } = $props();
</script>

<div class="square">
  <div>
    <WhenVisible>
      <Board
        {game}
        size={board}
        cells={board.start}
        flipped={isFlippedFor(game, side)}
        look={preferences.look}
        lettering={lettering()}
        label={gameWords().games[game]}
      />
    </WhenVisible>
  </div>
</div>

<style>
  .square {
    position: relative;
    width: 100%;
    padding-top: 100%;
    pointer-events: none;
  }

  .square > div {
    position: absolute;
    inset: 0;
  }
</style>
