<!-- The board on which a move is guessed, and the game's moves are then played. -->
<script lang="ts">
  import { judgeLine } from '../api/records';
  import type { View } from '../api/types';
  import Board from '../board/Board.svelte';
  import { GAME } from '../games/games';
  import { cellsAfter, lastMove, stoneNumbers } from '../games/position';
  import { gameWords } from '../games/words';
  import { soundMoves } from '../record/move-sound.svelte';
  import { lettering } from '../settings/lettering';
  import { preferences } from '../settings/preferences.svelte';
  import { words as tableWords } from '../table/words';
  import type { Sitting } from './sitting.svelte';

  let { sitting, flipped }: { sitting: Sitting; flipped: boolean } = $props();

  let asked = $state.raw<View | null>(null);
  let preview = $state<string | null>(null);

  const { line, shown, tried } = $derived(sitting);
  const { game, board } = $derived(line.record);
  const drawn = $derived(tried ?? line.upTo(shown));
  const marked = $derived(tried ?? line.plies[shown - 1]);
  const mayMove = $derived(sitting.isAsking && shown === sitting.asked);
  const aids = $derived(mayMove && asked?.moves.length === shown ? asked : null);
  const hasNumbers = $derived(GAME[game].numbersStones && preferences.moveNumbers);

  $effect(() => {
    const plies = sitting.asked;
    if (plies === undefined) return;
    let wanted = true;
    // Without an answer the board only lacks its aids: a move that is made is judged anyway.
    judgeLine(line.request(plies)).then(
      (view) => wanted && (asked = view),
      () => {},
    );
    return () => (wanted = false);
  });

  soundMoves(
    () => game,
    () => drawn.moves.length,
  );
</script>

<Board
  {game}
  size={board}
  cells={cellsAfter(drawn)}
  label={tableWords().board(gameWords().games[game])}
  {flipped}
  mover={mayMove ? sitting.progress.side : null}
  legal={aids?.legal}
  last={lastMove(drawn)}
  check={marked?.check}
  five={marked?.five}
  numbers={hasNumbers ? stoneNumbers(drawn, drawn.moves.length) : {}}
  forbidden={preferences.aids ? aids?.forbidden : []}
  aids={preferences.aids}
  look={preferences.look}
  lettering={lettering()}
  confirmTaps={preferences.confirmTaps}
  bind:preview
  onmove={(move) => sitting.guess(move)}
/>
