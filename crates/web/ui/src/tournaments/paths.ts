// The addresses of a tournament's pages.
import type { Tournament } from '../api/types';
import { tablePath, tournamentPath } from '../shell/paths';

export const LIST_PATH = '/tournaments';
export const NEW_PATH = '/tournaments/new';
export const PAST_PATH = '/tournaments/past';

export const SHEETS = [
  'boards',
  'names',
  'slips',
  'standings',
  'crosstable',
  'certificates',
] as const;
export type Sheet = (typeof SHEETS)[number];

export const newForClassPath = (id: string) => `${NEW_PATH}?class=${id}`;
export const editPath = (id: string) => `${tournamentPath(id)}/edit`;
export const projectorPath = (id: string) => `${tournamentPath(id)}/projector`;

/** The code is in the path, which is what survives a detour to log in. */
export const joinPath = (id: string, code: string) => `${tournamentPath(id)}/join/${code}`;

/** With a delay only its players may open a running game's table, so others get the live boards. */
export function watchPath({ id, plan, you }: Tournament, table: string): string {
  const isClosed = plan.delay_seconds && you.table !== table;
  return isClosed ? `${tournamentPath(id)}?tab=live` : tablePath(table);
}

export function printPath(id: string, sheet: Sheet, round?: number): string {
  return `${tournamentPath(id)}/print/${sheet}${round ? `?round=${round}` : ''}`;
}
