// Reads positions out of a line of play, for the board to draw.
import type { Cells, Colour, View } from '../api/types';
import { withChanges } from '../board/cells';

/** The board after the first `count` plies. */
export function cellsAfter(line: Pick<View, 'board' | 'plies'>, count = line.plies.length): Cells {
  const played = line.plies.slice(0, count);
  return played.reduce((cells, ply) => withChanges(cells, ply.changes), line.board.start);
}

/** The last of the first `count` moves that touched the board. */
export function lastMove(line: Pick<View, 'moves'>, count = line.moves.length): string | null {
  return (
    line.moves
      .slice(0, count)
      .filter((move) => move !== 'pass')
      .pop() ?? null
  );
}

/** For each stone of the first `count` moves, the number of its move. */
export function stoneNumbers(line: Pick<View, 'moves'>, count: number): Record<string, number> {
  const numbered = line.moves.slice(0, count).map((move, index) => [move, index + 1] as const);
  return Object.fromEntries(numbered.filter(([move]) => move !== 'pass'));
}

/** Whether the side to move can do nothing but pass. */
export function mustPass({ legal }: Pick<View, 'legal'>): boolean {
  return legal.length === 1 && legal[0]?.move === 'pass';
}

export function countDiscs(cells: Cells, colour: Colour): number {
  return Object.values(cells).filter((disc) => disc === (colour === 'black' ? 'X' : 'O')).length;
}
