<!-- The board of a puzzle or an exercise. -->
<script lang="ts">
  import type { Colour, GameKind } from '../api/types';
  import Board from '../board/Board.svelte';
  import { squaresOf } from '../board/cells';
  import { Grid } from '../board/grid';
  import { GAME, isFlippedFor } from '../games/games';
  import { gameWords } from '../games/words';
  import { lettering } from '../settings/lettering';
  import { preferences } from '../settings/preferences.svelte';
  import IntendedMove from '../table/IntendedMove.svelte';
  import { words as tableWords } from '../table/words';
  import type { Playback } from './playback.svelte';
  import Pointers from './Pointers.svelte';
  import SecondTap from './SecondTap.svelte';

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
  const flipped = $derived(isFlippedFor(game, side));

  function endsLow(move: string): boolean {
    const grid = new Grid(game, view.board, flipped);
    return grid.centre(squaresOf(move).pop() ?? move).y > grid.end.y / 2;
  }
</script>

<div>
  <Board
    {game}
    size={view.board}
    {cells}
    label={tableWords().board(gameWords().games[game])}
    {flipped}
    mover={canMove && isAtEnd ? side : null}
    legal={view.legal}
    last={playback.last ?? before}
    check={isAtEnd ? view.check : null}
    five={isAtEnd ? view.five : []}
    forbidden={isAtEnd && preferences.aids ? view.forbidden : []}
    aids={preferences.aids}
    look={preferences.look}
    lettering={lettering()}
    confirmTaps={preferences.confirmTaps}
    confirmAll={preferences.elder}
    bind:preview
    {onmove}
  >
    {#snippet overlay(grid)}
      <Pointers {grid} {cells} {pointers} {stars} />
      {#if preview && GAME[game].movesPieces}<IntendedMove {grid} move={preview} />{/if}
    {/snippet}
  </Board>
  {#if preview}<SecondTap {game} isAbove={endsLow(preview)} />{/if}
</div>

<style>
  div {
    position: relative;
    width: 100%;
    height: 100%;
  }
</style>
