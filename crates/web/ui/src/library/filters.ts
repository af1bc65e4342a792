// The filters that fold away: those that a search uses, and the one that the club has refused.
import { Refusal } from '../api/http';
import type { GameKind } from '../api/types';
import { GAME } from '../games/games';
import { gameWords } from '../games/words';
import { resultName } from './naming';
import { SIDES, type Search } from './search';
import { NO_BOARD } from './sought-board';
import { words } from './words';

export function sideLabel(game: Search['game'], side: Search['side']): string {
  if (side === '') return words().any;
  if (game === '') return words().sides[side];
  return gameWords().colours[GAME[game].colours[side === SIDES[0] ? 0 : 1]];
}

export function resultLabel(game: Search['game'], result: Search['result']): string {
  if (result === '') return words().any;
  return game ? resultName({ game, result }) : words().results[result];
}

const WORDED = [
  'side',
  'opponent',
  'opening',
  'material',
  'event',
  'result',
  'from',
  'to',
  'order',
] as const;

/** All but the board, which is shown as one. */
export function filtersInUse(search: Search): { field: keyof Search; text: string }[] {
  const w = words();
  const values = {
    ...search,
    side: sideLabel(search.game, search.side),
    result: resultLabel(search.game, search.result),
    order: w.orders[search.order || 'added'],
  };
  const used = WORDED.filter((field) => search[field]);
  return used.map((field) => ({ field, text: w.filter(w[field], values[field]) }));
}

export function hasMaterial(game: GameKind | ''): boolean {
  return game === '' || GAME[game].movesPieces;
}

/** What could only be asked of the game before is dropped. */
export function inGame(search: Search, game: Search['game']): Search {
  return { ...search, ...NO_BOARD, game, material: hasMaterial(game) ? search.material : '' };
}

export function refusedFilter(search: Search, trouble: unknown): 'material' | 'pieces' | null {
  const code = trouble instanceof Refusal && trouble.code;
  if (code === 'bad_material') return 'material';
  return code === 'bad_position' && search.pieces && !search.position ? 'pieces' : null;
}
