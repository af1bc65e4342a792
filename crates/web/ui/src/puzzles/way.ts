// Reads from the address how someone came to a puzzle.
import type { Theme } from '../api/types';
import { THEMES } from '../games/themes';
import type { Way } from './paths';

export function readWay(search: string): Way {
  const query = new URLSearchParams(search);
  const theme = (Object.keys(THEMES) as Theme[]).find((it) => it === query.get('theme'));
  return { theme, in: query.get('in') ?? undefined, due: query.has('due') ? '' : undefined };
}
