// What a record's tags tell of how its game is to go on.
import type { RecordView, TimeControl } from '../api/types';

const OF_THE_OPENING = [
  'OpeningRule',
  'Swap',
  'FifthCount',
  'Alternatives',
  'Handicap',
  'FreeMoves',
];

/** The saved clocks belong to the end of the main line alone. */
export function tagsToGoOn({ tags }: RecordView, isAtEnd: boolean): Record<string, string> {
  const names = isAtEnd ? [...OF_THE_OPENING, 'ClocksLeft'] : OF_THE_OPENING;
  return Object.fromEntries(names.map((name) => [name, tags[name] ?? '']));
}

/** Only a game that was saved at the club has these tags together. */
export function savedClock({ tags }: RecordView): TimeControl | null {
  const parts = /^(\d+)\+(\d+) (\d+)$/.exec(`${tags.TimeControl} ${tags.MoveTime}`);
  if (!parts) return null;
  const [game_seconds = 0, increment_seconds = 0, move_seconds = 0] = parts.slice(1).map(Number);
  return { game_seconds, move_seconds, increment_seconds };
}

/** The main line's nodes are numbered in order, from 1. */
export function endsMainLine({ plies, tree }: RecordView, moves: string[]): boolean {
  const isMain = (move: string, ply: number) =>
    tree.moves[tree.steps[ply + 1] ?? -1]?.move === move;
  return moves.length === plies && moves.every(isMain);
}
