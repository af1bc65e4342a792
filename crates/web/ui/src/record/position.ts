// What the board draws for the ply on show.
import { GAME } from '../games/games';
import { cellsAfter, lastMove, stoneNumbers } from '../games/position';
import type { RecordViewer } from './viewer.svelte';

export function positionOnShow({ record, plies, moves, shown, flipped, marks }: RecordViewer) {
  const line = { board: record.board, plies, moves };
  return {
    game: record.game,
    size: record.board,
    cells: cellsAfter(line, shown),
    last: lastMove(line, shown),
    check: plies[shown - 1]?.check,
    five: plies[shown - 1]?.five,
    numbers: GAME[record.game].numbersStones ? stoneNumbers(line, shown) : {},
    markup: marks,
    flipped,
  };
}
