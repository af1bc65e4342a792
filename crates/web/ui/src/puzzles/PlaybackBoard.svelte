<!-- The board of a puzzle or an exercise. -->
<script lang="ts">
  import type { Colour, GameKind } from '../api/types';
  import Board from '../board/Board.svelte';
  import { isFlippedFor } from '../games/games';
  import { gameWords } from '../games/words';
  import { preferences } from '../settings/preferences.svelte';
  import { words as tableWords } from '../table/words';
  import type { Playback } from './playback.svelte';
  import Pointers from './Pointers.svelte';

  interface Props {
    game: GameKind;
    side: Colour;
    playback: Playback;
    canMove: boolean;
    /** The move that led to the first position. */
    before?: string | null;
    /** Moves, or single squares. */
    pointers?: string[];
    stars?: string[];
    onmove(move: string): void;
  }

  let {
    game,
    side,
    playback,
    canMove,
    before = null,
    pointers = [],
    stars = [],
    onmove,
  }: Props = $props();

  let preview = $state<string | null>(null);

  const { view, cells, isAtEnd } = $derived(playback);
</script>

<Board
  {game}
  size={view.board}
  {cells}
  label={tableWords().board(gameWords().games[game])}
  flipped={isFlippedFor(game, side)}
  mover={canMove && isAtEnd ? side : null}
  legal={view.legal}
  last={playback.last ?? before}
  check={isAtEnd ? view.check : null}
  five={isAtEnd ? view.five : []}
  forbidden={isAtEnd && preferences.aids ? view.forbidden : []}
  aids={preferences.aids}
  look={preferences.look}
  confirmTaps={preferences.confirmTaps}
  bind:preview
  {onmove}
>
  {#snippet overlay(grid)}<Pointers {grid} {cells} {pointers} {stars} />{/snippet}
</Board>
