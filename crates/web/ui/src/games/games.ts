// The games of the club, and what each brings. Pages ask this table, and never compare a game's name.
// What only one page needs is a `Record<GameKind, …>` beside that page, and is loaded with it.
import type { Colour, GameKind, Pool } from '../api/types';

interface Game {
  /** First mover first. */
  colours: readonly [Colour, Colour];
  /** The default first. */
  rules: readonly [string, ...string[]];
  /** The ratings that it has. */
  pools: readonly Pool[];
  /** Forced passes are made for the player. */
  passes: 'never' | 'chosen' | 'forced';
  /** A move carries a piece, which has a letter, to another square. Otherwise it puts one down. */
  movesPieces: boolean;
  /** Each side has its own end of the board, which is drawn at the bottom. */
  hasEnds: boolean;
  /** Moves have notations besides coordinates, and are numbered in pairs. */
  hasNotations: boolean;
  endsInMate: boolean;
  /** The board comes in several sizes. */
  hasSizes: boolean;
  /** The board starts empty and takes a stone anywhere, so a finger can miss its point. */
  playsAnywhere: boolean;
  /** What is put down stays as it is, and so can bear the number of its move. */
  numbersStones: boolean;
  /** It is played with two-coloured discs, which are counted and are the unit of its scores. */
  hasDiscs: boolean;
  /** It is played in the squares of a cloth. Otherwise it is played on lines, on wood. */
  onFelt: boolean;
  /** Its master games and its styles are those of engines. */
  mastersAreEngines: boolean;
}

export const GAME: Record<GameKind, Game> = {
  xiangqi: {
    colours: ['red', 'black'],
    rules: ['wxf', 'capture'],
    pools: ['xiangqi'],
    passes: 'never',
    movesPieces: true,
    hasEnds: true,
    hasNotations: true,
    endsInMate: true,
    hasSizes: false,
    playsAnywhere: false,
    numbersStones: false,
    hasDiscs: false,
    onFelt: false,
    mastersAreEngines: false,
  },
  gomoku: {
    colours: ['black', 'white'],
    rules: ['freestyle', 'standard', 'renju', 'caro'],
    pools: ['gomoku', 'renju'],
    passes: 'chosen',
    movesPieces: false,
    hasEnds: false,
    hasNotations: false,
    endsInMate: false,
    hasSizes: true,
    playsAnywhere: true,
    numbersStones: true,
    hasDiscs: false,
    onFelt: false,
    mastersAreEngines: true,
  },
  othello: {
    colours: ['black', 'white'],
    rules: ['standard'],
    pools: ['othello'],
    passes: 'forced',
    movesPieces: false,
    hasEnds: false,
    hasNotations: false,
    endsInMate: false,
    hasSizes: false,
    playsAnywhere: false,
    numbersStones: false,
    hasDiscs: true,
    onFelt: true,
    mastersAreEngines: false,
  },
};

export const GAMES = Object.keys(GAME) as readonly GameKind[];

/** Whether the board is turned round for whoever plays `side`. */
export function isFlippedFor(game: GameKind, side: Colour | null): boolean {
  return GAME[game].hasEnds && side === GAME[game].colours[1];
}
