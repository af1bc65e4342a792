// The address of a dossier: whose it is, and in which game.
import type { GameKind } from '../api/types';
import { GAMES } from '../games/games';
import { oneOf } from '../settings/stored';

export interface Subject {
  game: GameKind;
  /** Blank for oneself. */
  name: string;
}

export function dossierPath(game: GameKind | '', name: string): string {
  const query = String(new URLSearchParams({ ...(game && { game }), ...(name && { name }) }));
  return query ? `/dossier?${query}` : '/dossier';
}

export function readSubject(search: string): Subject {
  const query = new URLSearchParams(search);
  return { game: oneOf(query.get('game'), GAMES, 'xiangqi'), name: query.get('name') ?? '' };
}
