// The last choices for each game, kept in this browser.
import type { GameKind, Seat, TimeControl } from '../api/types';
import { GAME } from '../games/games';
import { handicapsOf } from '../games/handicaps';
import { oneOf, readStored, withChanges, within, writeStored } from '../settings/stored';
import {
  FIRST_SETUP,
  FOULS,
  GIVERS,
  LEVELS,
  LONGEST_SECONDS,
  OPENINGS,
  ORDERS,
  SECONDS_A_MOVE,
  SIZES,
  type Opponent,
  type ExhibitionPlayer,
  type Setup,
} from './setup';

const VERSION = 1;

/** The last choices for `game`, or a beginner's. */
export function lastSetup(game: GameKind): Setup {
  return readSetup(game, readStored(`setup.${game}`, VERSION));
}

/** What is sound in `saved`, and a beginner's choices for the rest. */
export function readSetup(game: GameKind, saved: Record<string, unknown>): Setup {
  const seconds = (field: keyof TimeControl) =>
    Math.floor(within(Object(saved.clock)[field], 0, LONGEST_SECONDS, 0));
  const isPrivate = (opponent: Opponent) =>
    oneOf<boolean>(Object(saved.private)[opponent], [true, false], FIRST_SETUP.private[opponent]);
  const name = (value: unknown) => (typeof value === 'string' ? value : null);
  const performer = (seat: Seat): ExhibitionPlayer => {
    const { level, style } = Object(Object(saved.performers)[seat]);
    return { level: oneOf(level, LEVELS, FIRST_SETUP.performers[seat].level), style: name(style) };
  };
  return {
    level: oneOf(saved.level, LEVELS, FIRST_SETUP.level),
    adaptive: saved.adaptive === true,
    fullStrength: saved.fullStrength === true,
    seconds: oneOf(saved.seconds, SECONDS_A_MOVE, FIRST_SETUP.seconds),
    style: name(saved.style),
    performers: [performer(0), performer(1)],
    engine: name(saved.engine),
    order: oneOf(saved.order, ORDERS, FIRST_SETUP.order),
    rule: oneOf(saved.rule, GAME[game].rules, GAME[game].rules[0]),
    size: oneOf(saved.size, SIZES, FIRST_SETUP.size),
    opening: oneOf(saved.opening, OPENINGS[game], FIRST_SETUP.opening),
    handicap: handicapsOf(game).find((handicap) => handicap === saved.handicap) ?? null,
    giver: oneOf(saved.giver, GIVERS, FIRST_SETUP.giver),
    fouls: oneOf(saved.fouls, FOULS, FIRST_SETUP.fouls),
    aids: saved.aids !== false,
    clock: {
      game_seconds: seconds('game_seconds'),
      move_seconds: seconds('move_seconds'),
      increment_seconds: seconds('increment_seconds'),
    },
    rated: saved.rated === true,
    showsHeld: saved.showsHeld !== false,
    private: {
      // A game played alone is listed only by a choice made for that game, by whoever plays it.
      ...FIRST_SETUP.private,
      friend: isPrivate('friend'),
      challenge: isPrivate('challenge'),
      exhibition: isPrivate('exhibition'),
    },
  };
}

/** Saves what has changed since the dialog opened `from`, and leaves another tab's choices be. */
export function rememberSetup(game: GameKind, setup: Setup, from = lastSetup(game)): void {
  writeStored(`setup.${game}`, VERSION, withChanges(lastSetup(game), from, setup));
}
