// A thumbnail's path data: the board's lines, and a dot for each piece.
import type { GameKind, Glimpse } from '../api/types';
import { colourOf } from '../board/cells';
import { Grid, STEP } from '../board/grid';
import { GAME } from '../games/games';

const MARGIN = 70;

export function outline(game: GameKind, { files, ranks, cells }: Glimpse) {
  const grid = new Grid(game, { files, ranks });
  const { colours, onFelt, hasEnds } = GAME[game];
  // On a cloth the lines run between the squares, so there is one more each way.
  const extra = onFelt ? 1 : 0;
  const edge = (-extra * STEP) / 2;
  const [width, height] = [grid.end.x + extra * STEP, grid.end.y + extra * STEP];
  const each = (count: number, line: (at: number) => string) =>
    Array.from({ length: count + extra }, (_, place) => line(edge + place * STEP)).join('');
  const bank = (height - STEP) / 2;
  const down = (x: number) =>
    hasEnds && x > 0 && x < width ? `v${bank}m0 ${STEP}v${bank}` : `v${height}`;

  const dot = (square: string) => {
    const { x, y } = grid.centre(square);
    return `M${x} ${y}h0.1`;
  };
  const pieces = Object.entries(cells);
  return {
    box: `${-MARGIN} ${-MARGIN} ${grid.end.x + 2 * MARGIN} ${grid.end.y + 2 * MARGIN}`,
    lines:
      each(ranks, (y) => `M${edge} ${y}h${width}`) + each(files, (x) => `M${x} ${edge}${down(x)}`),
    sides: colours.map((colour) => ({
      colour,
      dots: pieces.map(([at, holds]) => (colourOf(game, holds) === colour ? dot(at) : '')).join(''),
    })),
  };
}
