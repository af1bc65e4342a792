// The addresses of a tournament's pages.
import { tournamentPath } from '../shell/paths';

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

export const editPath = (id: string) => `${tournamentPath(id)}/edit`;
export const projectorPath = (id: string) => `${tournamentPath(id)}/projector`;

/** The code is in the path, which is what survives a detour to log in. */
export const joinPath = (id: string, code: string) => `${tournamentPath(id)}/join/${code}`;

export function printPath(id: string, sheet: Sheet, round?: number): string {
  return `${tournamentPath(id)}/print/${sheet}${round ? `?round=${round}` : ''}`;
}
