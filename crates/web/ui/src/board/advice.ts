/** What analysis draws over a board. */

import type { Colour, Grade } from '../api/types';
import { distance, type Point } from './grid';

/** A good move that deserves praise has a sign of its own. */
export type Mark = Grade | 'brilliant';

export interface Advice {
  /** Best first: arrows in Xiangqi, and rings in the other games. */
  moves?: { move: string; label?: string }[];
  /** Othello's figure for each legal square. */
  scores?: { square: string; text: string; best: boolean; exact: boolean }[];
  /** The stones of a forced line, in order. */
  stones?: { square: string; colour: Colour; number: number }[];
  /** The verdict on the move that reached `square`. */
  mark?: { square: string; grade: Mark };
}

export const GRADE_SIGNS: Record<Mark, string> = {
  brilliant: '!!',
  good: '✓',
  inaccuracy: '?!',
  mistake: '?',
  blunder: '??',
};

/** White writing is legible on each. */
export const GRADE_COLOURS: Record<Mark, string> = {
  brilliant: '#0b6e75',
  good: '#226b49',
  inaccuracy: '#2a6a9c',
  mistake: '#9c5a00',
  blunder: '#b3281a',
};

/** An arrow's outline, from the rim of the piece on `from` to the point `to`. */
export function arrow(from: Point, to: Point, width: number): string {
  const length = distance(from, to);
  const [across, down] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const at = (along: number, aside: number) =>
    `${from.x + across * along - down * aside},${from.y + down * along + across * aside}`;
  const [tail, neck, half] = [30, length - 2.3 * width, width / 2];
  const side = (way: number) => [
    at(tail, way * half),
    at(neck, way * half),
    at(neck, way * 1.4 * width),
  ];
  return [...side(1), at(length, 0), ...side(-1).reverse()].join(' ');
}
