// The games in the pictures.
import { readFileSync } from 'node:fs';

export const SCREEN_HORSES = 'h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 h7i7 h6g6 i7i8';
export const GOMOKU = 'h8 h9 i9 g7 i8 g8 i7 i10';

/** Xiangqi between the computer's levels: the moves and the result. The first has Screen Horses. */
export const WHOLE_GAMES = readFileSync(new URL('games.txt', import.meta.url), 'utf8')
  .trim()
  .split('\n');
