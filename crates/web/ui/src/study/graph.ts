// The shape of a review's graph, in a box 100 high and one unit wide for each move.
import type { Colour, MoveReview } from '../api/types';

/** The chances of `side` before the first of `moves` and after each. */
export function chancesOf(side: Colour, moves: MoveReview[]): number[] {
  const after = moves.map((move) => (move.side === side ? move.chances : 100 - move.chances));
  const [first] = moves;
  if (!first) return [];
  const before = Math.min(100, first.chances + (first.loss ?? 0));
  return [first.side === side ? before : 100 - before, ...after];
}

/** The area under the chances, which begin at the ply `from`. */
export function area(chances: number[], from: number): string {
  const top = chances.map((value, index) => `L${from + index} ${100 - value}`).join('');
  return `M${from} 100${top}V100Z`;
}

/** The next marked ply after `shown`, going round to the first. `moves` follow the ply `from`. */
export function nextMarked(moves: MoveReview[], from: number, shown: number): number | undefined {
  const marked = moves.flatMap(({ grade }, index) => (grade === 'good' ? [] : from + index + 1));
  return marked.find((ply) => ply > shown) ?? marked[0];
}
