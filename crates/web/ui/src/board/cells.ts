/** What stands on the board, and how a move changes it. */

import type { Cells, Colour, GameKind } from '../api/types';
import { GAME } from '../games/games';

/** The position after `changes`, in which `-` empties a square. */
export function withChanges(cells: Cells, changes: Cells): Cells {
  const after = Object.entries({ ...cells, ...changes });
  return Object.fromEntries(after.filter(([, holds]) => holds !== '-'));
}

/** Cells from lists of squares, as in `{ X: 'h8 i9', O: 'h9' }`. */
export function place(squares: Record<string, string>): Cells {
  return Object.fromEntries(
    Object.entries(squares).flatMap(([holds, list]) => list.split(' ').map((at) => [at, holds])),
  );
}

/** Whose piece, stone or disc a cell holds. */
export function colourOf(game: GameKind, holds: string): Colour {
  const { colours, movesPieces } = GAME[game];
  const isFirst = movesPieces ? holds === holds.toUpperCase() : holds === 'X';
  return colours[isFirst ? 0 : 1];
}

/** The squares that a move names: two in Xiangqi, one in the other games, none for a pass. */
export function squaresOf(move: string | null): string[] {
  return move?.match(/[a-t]\d+/g) ?? [];
}
