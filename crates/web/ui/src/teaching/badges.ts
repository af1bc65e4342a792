// Where on the board each answer's arrow and number go.
import type { Cells } from '../api/types';
import { squaresOf } from '../board/cells';
import { distance, type Grid, type Point } from '../board/grid';

export interface Badged {
  move: string;
  text: string;
  isOwn: boolean;
}

interface Placed extends Badged {
  at: Point;
  shaft?: [from: Point, to: Point];
}

export const BADGE_RADIUS = 36;
/** A badge on a shaft stays this far behind the tip, to leave the head clear. */
const BEHIND_TIP = 88;

/** A number stands where its move ends, or on the shaft if it would hide a piece or another number. */
export function placeBadges(answers: Badged[], grid: Grid, cells: Cells): Placed[] {
  const ends = answers.map(({ move }) => squaresOf(move).pop());
  return answers.flatMap((answer): Placed | [] => {
    const [start, end] = squaresOf(answer.move);
    if (!start) return [];
    if (!end) return { ...answer, at: grid.centre(start) };
    const [from, to] = [grid.centre(start), grid.centre(end)];
    const length = distance(from, to);
    const before = (gap: number) => ({
      x: to.x + ((from.x - to.x) * gap) / length,
      y: to.y + ((from.y - to.y) * gap) / length,
    });
    return end in cells || ends.indexOf(end) !== ends.lastIndexOf(end)
      ? { ...answer, at: before(Math.min(BEHIND_TIP, length / 2)), shaft: [from, to] }
      : { ...answer, at: to, shaft: [from, before(BADGE_RADIUS - 6)] };
  });
}
