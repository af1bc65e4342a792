// The terms of a game with nothing unusual in it, whatever was chosen last time.
import type { GameKind } from '../api/types';
import { GAME } from '../games/games';
import { FIRST_SETUP, type Setup } from './setup';

/** All but the level and the colour. */
export function plainTerms(game: GameKind): Partial<Setup> {
  const { adaptive, fullStrength, style, engine, size, opening, handicap } = FIRST_SETUP;
  const { fouls, aids, clock, rated } = FIRST_SETUP;
  const computer = { adaptive, fullStrength, style, engine };
  const rule = GAME[game].rules[0];
  return { ...computer, rule, size, opening, handicap, fouls, aids, clock: { ...clock }, rated };
}

/** For someone who has just learned the rules. */
export function firstGame(game: GameKind): Partial<Setup> {
  return { ...plainTerms(game), level: 1, order: 'first' };
}
