// The results that an arbiter can type, and the game that a typed result is for.
import type { BoardResult, BoardView, SeenBoard } from '../../api/types';

/** In the order of their keys, from 1. The first three are those of a game that was played out. */
export const RESULTS: readonly BoardResult[] = [
  '1-0',
  '1/2-1/2',
  '0-1',
  '+/-',
  '-/+',
  '-/-',
  '0-0',
];

export type Verdict = { result: BoardResult; discs?: [number, number] };
export type GameAt = Record<'round' | 'board' | 'game', number>;
export type Typed = GameAt & Verdict & { seen?: SeenBoard };

const DISCS = 64;
const FORFEITS: Record<string, BoardResult> = { '+': '+/-', '-': '-/+', '--': '-/-' };

export function resultOfKey(key: string): BoardResult | undefined {
  return /^[1-7]$/.test(key) ? RESULTS[Number(key) - 1] : undefined;
}

/** `40` is the first player's discs on a full board, and `33-30` both counts. `+`, `-` and `--` are forfeits. */
export function readDiscs(typed: string): Verdict | null {
  const text = typed.normalize('NFKC').trim();
  const forfeit = FORFEITS[text];
  if (typeof forfeit === 'string') return { result: forfeit };
  const [, ours, theirs] = /^(\d{1,2})(?:[-–:.,/ ]+(\d{1,2}))?$/.exec(text) ?? [];
  const first = Number(ours);
  const second = theirs === undefined ? DISCS - first : Number(theirs);
  if (!(second >= 0 && first + second >= 1 && first + second <= DISCS)) return null;
  return {
    result: first === second ? '1/2-1/2' : first > second ? '1-0' : '0-1',
    discs: [first, second],
  };
}

/**
 * The game that is due once the results that are `unsaved` have been stored. Only the club can
 * tell whether a play-off follows a match's `regular` games.
 */
export function dueGame(board: BoardView, unsaved: Typed[], regular: number): number | null {
  const typed = Math.max(0, ...unsaved.map(({ game }) => game));
  if (typed <= board.games.length) return board.due ? board.games.length + 1 : null;
  return typed < regular ? typed + 1 : null;
}
