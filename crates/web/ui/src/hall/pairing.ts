// Quick pairing. Its choices are few, so that two people who want a game find each other.
import type { GameKind, NewTable, TimeControl } from '../api/types';
import { GAME } from '../games/games';
import { tableRequest } from '../new-game/request';
import { CLOCK_PRESETS, FIRST_SETUP, namesOf } from '../new-game/setup';
import { oneOf, readStored, withChanges, writeStored } from '../settings/stored';

const blitz = (minutes: number, increment_seconds: number): TimeControl => ({
  game_seconds: 60 * minutes,
  move_seconds: 0,
  increment_seconds,
});

export const CLOCKS = {
  club: CLOCK_PRESETS.club,
  blitz: CLOCK_PRESETS.blitz,
  five: blitz(5, 0),
  three_two: blitz(3, 2),
  three: blitz(3, 0),
};
const GOMOKU_RULES = ['freestyle', 'renju'] as const;
/** With none to choose from, a game is played under its default rule. */
export const RULES_TO_PAIR: Record<GameKind, readonly PairingTerms['gomokuRule'][]> = {
  xiangqi: [],
  gomoku: GOMOKU_RULES,
  othello: [],
};

export interface PairingTerms {
  clock: keyof typeof CLOCKS;
  gomokuRule: (typeof GOMOKU_RULES)[number];
  rated: boolean;
}

const VERSION = 1;

export function lastTerms(): PairingTerms {
  const saved = readStored('pairing', VERSION);
  return {
    clock: oneOf(saved.clock, namesOf(CLOCKS), 'club'),
    gomokuRule: oneOf(saved.gomokuRule, GOMOKU_RULES, 'freestyle'),
    rated: saved.rated === true,
  };
}

/** Saves what has changed since the dialog opened `from`. */
export function rememberTerms(terms: PairingTerms, from: PairingTerms): void {
  writeStored('pairing', VERSION, withChanges(lastTerms(), from, terms));
}

/** All else is as the dialog has it at first, so a table opened there is found too. */
export function pairingRequest(
  game: GameKind,
  { clock, gomokuRule, rated }: PairingTerms,
): NewTable {
  const rule = oneOf<string>(gomokuRule, RULES_TO_PAIR[game], GAME[game].rules[0]);
  const setup = { ...FIRST_SETUP, rule, rated, clock: CLOCKS[clock] };
  return tableRequest(game, 'hall', setup, 0);
}
