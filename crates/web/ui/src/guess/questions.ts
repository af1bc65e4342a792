// Which moves of a game are asked, and what the answers add up to.
import type { Colour, GameKind, RecordMove, RecordView } from '../api/types';
import { isSetUp } from '../record/start';

export const MOST_POINTS = 3;

/** The plies that are more remembered than found. */
const OPENING_PLIES: Record<GameKind, number> = { xiangqi: 16, gomoku: 6, othello: 12 };

export interface Scored {
  points: number;
  same: boolean;
  /** Whether the engine called the guess good, and the game's move. */
  good: boolean;
  masterGood: boolean;
}

/** Null for a move that was skipped. */
export type Answer = Scored | null;

/** For each move of `side` after the first `from` plies, how many plies lead to it. */
export function questionsOf(plies: RecordMove[], side: Colour, from: number): number[] {
  return plies.flatMap((it, at) =>
    at >= from && it.side === side && it.move !== 'pass' ? at : [],
  );
}

/** A problem has no opening, and a short game would have little left without it. */
export function openingPlies(record: RecordView): number {
  const plies = OPENING_PLIES[record.game];
  return isSetUp(record) || record.plies < plies + 4 ? 0 : plies;
}

export function tally(answers: Answer[]) {
  const scored = answers.flatMap((answer) => answer ?? []);
  const count = (fact: 'same' | 'good' | 'masterGood') => scored.filter((it) => it[fact]).length;
  return {
    guessed: scored.length,
    skipped: answers.length - scored.length,
    points: scored.reduce((sum, { points }) => sum + points, 0),
    most: scored.length * MOST_POINTS,
    same: count('same'),
    good: count('good'),
    masterGood: count('masterGood'),
  };
}
