// How a position stands, as the evaluation bar shows it.
import type { Colour, GameKind, Odds } from '../api/types';
import { GAME } from '../games/games';

/** `odds`, which are those of `side`, for the side that moves first. */
export function forFirstMover(game: GameKind, side: Colour, odds?: Odds | null): Odds | null {
  if (!odds) return null;
  return side === GAME[game].colours[0] ? odds : { ...odds, win: odds.loss, loss: odds.win };
}
