// The addresses of puzzles and lessons.
import type { GameKind, Theme } from '../api/types';

/** How someone came to a puzzle, which decides the one that follows. With none, it is by rating. */
export interface Way {
  theme?: Theme;
  /** A collection's id. */
  in?: string;
  due?: '';
}

function withQuery(path: string, fields: object): string {
  const query = String(
    new URLSearchParams(Object.entries(fields).filter(([, it]) => it !== undefined)),
  );
  return query ? `${path}?${query}` : path;
}

export const hubPath = (game: GameKind) => `/puzzles/${game}`;
export const themesPath = (game: GameKind) => `/puzzles/${game}/themes`;
export const dailyPath = (game: GameKind) => `/puzzles/${game}/daily`;
export const runPath = (game: GameKind) => `/run/${game}`;
export const collectionPath = (id: string) => `/puzzles/in/${id}`;
export const puzzlePath = (id: string, way: Way = {}) => withQuery(`/p/${id}`, way);
export const duePath = (after?: string) => withQuery('/puzzles/due', { after });
export const coursePath = (game: GameKind) => `/learn/${game}`;
export const lessonPath = (game: GameKind, id: string) => `/learn/${game}/${id}`;

export function nextPath(game: GameKind, theme?: Theme, after?: string): string {
  return withQuery(`/puzzles/${game}/next`, { theme, after });
}
