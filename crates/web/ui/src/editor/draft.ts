// A position that is being set up. It may be unsound: only the club can tell.
import type { Cells, Colour, GameKind } from '../api/types';
import { colourOf, place, squaresOf, withChanges } from '../board/cells';
import { Grid, type Size } from '../board/grid';
import { XIANGQI_START } from '../board/samples';
import { GAME } from '../games/games';

export interface Draft {
  game: GameKind;
  rule: string;
  size: Size;
  cells: Cells;
  turn: Colour;
}

/** What a touch on the board does. Any other brush is what a cell holds, and puts that down. */
export type Brush = 'move' | 'alternate' | 'erase' | (string & {});

/** The first of each is the one in hand at the start. */
export const BRUSHES: Record<GameKind, Brush[]> = {
  xiangqi: ['move', ...'KABNRCP', 'erase', ...'kabnrcp'],
  gomoku: ['alternate', 'X', 'O', 'erase'],
  othello: ['X', 'O', 'erase'],
};

const STARTS: Record<GameKind, Pick<Draft, 'size' | 'cells'>> = {
  xiangqi: { size: { files: 9, ranks: 10 }, cells: XIANGQI_START },
  gomoku: { size: { files: 15, ranks: 15 }, cells: {} },
  othello: { size: { files: 8, ranks: 8 }, cells: place({ X: 'd5 e4', O: 'd4 e5' }) },
};

export function usualStart(game: GameKind): Draft {
  return { game, rule: GAME[game].rules[0], turn: GAME[game].colours[0], ...STARTS[game] };
}

/** The usual start, under the same rule and on the same board. */
export function restarted(draft: Draft): Draft {
  return { ...usualStart(draft.game), rule: draft.rule, size: draft.size };
}

/** Every Xiangqi position needs its generals, so they stay, out of each other's sight. */
const CLEARED: Record<GameKind, Cells> = { xiangqi: { d0: 'K', e9: 'k' }, gomoku: {}, othello: {} };

export function cleared(draft: Draft): Draft {
  return { ...draft, cells: CLEARED[draft.game] };
}

/** The stones keep their places about the centre, and those that no longer fit are dropped. */
export function resized(draft: Draft, lines: number): Draft {
  const size = { files: lines, ranks: lines };
  const shift = Math.floor(lines / 2) - Math.floor(draft.size.files / 2);
  const room = new Set(new Grid(draft.game, size).squares);
  const moved = Object.entries(draft.cells).map(([square, holds]) => {
    const file = String.fromCharCode(square.charCodeAt(0) + shift);
    return [file + (Number(square.slice(1)) + shift), holds] as const;
  });
  return { ...draft, size, cells: Object.fromEntries(moved.filter(([at]) => room.has(at))) };
}

/** `touch` is a square, or two when a piece is moved. A second touch takes back what one put down. */
export function touched(draft: Draft, brush: Brush, touch: string): Draft {
  const [square = '', to] = squaresOf(touch);
  const holds = draft.cells[square];
  const changed = (changes: Cells) => ({ ...draft, cells: withChanges(draft.cells, changes) });
  if (brush === 'move') return holds && to ? changed({ [square]: '-', [to]: holds }) : draft;
  if (brush === 'erase' || brush === holds) return changed({ [square]: '-' });
  if (brush === 'alternate') {
    if (holds) return { ...changed({ [square]: '-' }), turn: colourOf(draft.game, holds) };
    const black = draft.turn === 'black';
    return { ...changed({ [square]: black ? 'X' : 'O' }), turn: black ? 'white' : 'black' };
  }
  const isGeneral = brush.toLowerCase() === 'k';
  const old = Object.keys(draft.cells).filter((at) => isGeneral && draft.cells[at] === brush);
  return changed({ ...Object.fromEntries(old.map((at) => [at, '-'])), [square]: brush });
}
