// The addresses that pages link to.
import type { GameKind, JudgeRequest } from '../api/types';
import { writePlace } from '../record/place';

export const BIN_PATH = '/records/bin';
export const OFFLINE_PATH = '/offline';
export const FRIENDS_PATH = '/friends';
export const MANUAL_PATH = '/manual';
export const DIRECT_PATH = '/admin/direct';

/** The manual, at the chapter for the page at `address`. */
export function helpPath(address: string): string {
  if (address.startsWith(MANUAL_PATH)) return MANUAL_PATH;
  return `${MANUAL_PATH}?for=${address.replace('#', '%23')}`;
}

export function hallPath(game: GameKind): string {
  return `/hall#${game}`;
}

export function mastersPath(game: GameKind): string {
  return `/masters/${game}`;
}

export function tablePath(id: string): string {
  return `/t/${id}`;
}

export function tournamentPath(id: string): string {
  return `/tournaments/${id}`;
}

export function recordPath(id: string): string {
  return `/r/${id}`;
}

export function reviewPath(id: string, flipped: boolean, ply = 0): string {
  return `${recordPath(id)}${writePlace({ ply, choices: [], flipped })}#review`;
}

export function analysisPath({ game, rule, fouls, position, moves }: JudgeRequest): string {
  const parts = Object.entries({ game, rule, fouls, position, moves: moves.join('_') });
  return `/analysis?${new URLSearchParams(parts.flatMap(([name, value]) => (value ? [[name, value]] : [])))}`;
}

export function mistakePath(id: string): string {
  return `/study/${id}`;
}

export function editorPath(position: string, rule: string): string {
  return `/editor?${new URLSearchParams({ position, rule })}`;
}

export function profilePath(id: string): string {
  return `/people/${id}`;
}
