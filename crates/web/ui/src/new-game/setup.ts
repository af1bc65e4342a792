// The choices that make a new game, with their defaults and presets.
import type { GameKind, Handicap, Opening, TimeControl } from '../api/types';
import { RENJU_OPENINGS } from '../games/openings';

/**
 * `hall` is whoever sits down at a numbered table, `challenge` one person who is online, and
 * `exhibition` two computers that we only watch.
 */
export type Opponent = 'computer' | 'friend' | 'one_screen' | 'hall' | 'challenge' | 'exhibition';

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

export const LEVELS = range(1, 10);
/** What full strength may be given for a move. */
export const SECONDS_A_MOVE = [1, 3, 10, 30];
export const SIZES = range(9, 20);
export const ORDERS = ['first', 'second', 'random'] as const;
export const OPENINGS: Record<GameKind, readonly Opening[]> = {
  xiangqi: ['free'],
  gomoku: ['free', 'centre', 'swap2', ...RENJU_OPENINGS],
  othello: ['free', 'balanced'],
};
export const GIVERS = ['opponent', 'me'] as const;
export const FOULS = ['refuse', 'lose', 'claim'] as const;

/** One of the two computers in an exhibition. */
export interface ExhibitionPlayer {
  level: number;
  style: string | null;
}

export interface Setup {
  level: number;
  /** Whether the level follows our results instead. */
  adaptive: boolean;
  /** Whether it plays above the levels instead, with so many `seconds` for a move. */
  fullStrength: boolean;
  seconds: number;
  /** The id of the style that the computer imitates. */
  style: string | null;
  performers: [ExhibitionPlayer, ExhibitionPlayer];
  /** An outside engine's name, which stands in for the level. */
  engine: string | null;
  order: (typeof ORDERS)[number];
  rule: string;
  size: number;
  opening: Opening;
  handicap: Handicap | null;
  giver: (typeof GIVERS)[number];
  fouls: (typeof FOULS)[number];
  aids: boolean;
  clock: TimeControl;
  rated: boolean;
  showsHeld: boolean;
  /** Kept for each kind of opponent, since only some start out private. */
  private: Record<Opponent, boolean>;
}

/** A position to play on from, with the choices that it fixes or suggests. */
export interface StartingPoint {
  position: string;
  /** Those that have been made from `position` already. */
  moves: string[];
  /** Those of their record that tell of its opening, its handicap and its clocks. */
  tags: Record<string, string>;
  setup: Partial<Setup>;
}

export const GOMOKU_PRESETS = {
  casual: { rule: 'freestyle', opening: 'free', aids: true },
  traditional: { rule: 'renju', size: 15, opening: 'centre', fouls: 'claim', aids: true },
  tournament: { rule: 'renju', size: 15, opening: 'free', fouls: 'lose', aids: false },
} as const satisfies Record<string, Partial<Setup>>;
export const HAS_PRESETS: Record<GameKind, boolean> = {
  xiangqi: false,
  gomoku: true,
  othello: false,
};

export const CLOCK_PRESETS = {
  none: { game_seconds: 0, move_seconds: 0, increment_seconds: 0 },
  club: { game_seconds: 600, move_seconds: 60, increment_seconds: 0 },
  per_move: { game_seconds: 0, move_seconds: 21, increment_seconds: 0 },
  blitz: { game_seconds: 300, move_seconds: 0, increment_seconds: 3 },
} as const satisfies Record<string, TimeControl>;

/** The most that the server accepts. */
export const LONGEST_SECONDS = 24 * 60 * 60;

export function namesOf<Name extends string>(presets: Record<Name, object>): Name[] {
  return Object.keys(presets) as Name[];
}

/** The preset that `choices` agree with in every field that it sets. */
export function presetOf<Name extends string, T extends object>(
  presets: Record<Name, Partial<T>>,
  choices: T,
): Name | null {
  const agrees = ([field, value]: [string, unknown]) => choices[field as keyof T] === value;
  return namesOf(presets).find((name) => Object.entries(presets[name]).every(agrees)) ?? null;
}

/** A beginner's choices, but for the rule, which is the game's first. */
export const FIRST_SETUP = {
  level: 2,
  adaptive: false,
  fullStrength: false,
  seconds: 3,
  style: null,
  performers: [
    { level: 7, style: null },
    { level: 7, style: null },
  ],
  engine: null,
  order: 'first',
  size: 15,
  opening: 'free',
  handicap: null,
  giver: 'opponent',
  fouls: 'refuse',
  aids: true,
  clock: CLOCK_PRESETS.none,
  rated: false,
  showsHeld: true,
  private: {
    computer: true,
    friend: true,
    one_screen: true,
    hall: false,
    challenge: false,
    exhibition: false,
  },
} as const satisfies Omit<Setup, 'rule'>;

export function isPerson(opponent: Opponent): boolean {
  return opponent !== 'computer' && hasOurSide(opponent);
}

/** Whether we play one side, and so have a colour to choose. */
export function hasOurSide(opponent: Opponent): boolean {
  return opponent !== 'one_screen' && opponent !== 'exhibition';
}

/** Whether a chosen `style` is missing from those that the club has listed. */
export function isLost(style: string | null, listed: { id: string }[] | undefined): boolean {
  return style !== null && listed !== undefined && !listed.some(({ id }) => id === style);
}

/** The styles that a game against `opponent` would seat. */
export function stylesSeated(opponent: Opponent, setup: Setup): (string | null)[] {
  if (opponent === 'exhibition') return setup.performers.map(({ style }) => style);
  return opponent === 'computer' && setup.engine === null && !setup.fullStrength
    ? [setup.style]
    : [];
}
