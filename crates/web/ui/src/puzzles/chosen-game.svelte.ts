// The game whose puzzles and lessons this browser last showed.
import { GAMES } from '../games/games';
import { remembered } from '../settings/remembered.svelte';
import { oneOf } from '../settings/stored';

export const chosen = remembered('puzzles', 1, (saved) => ({
  game: oneOf(saved.game, GAMES, 'xiangqi'),
}));
