// Tells someone's strong themes from their weak ones.
import type { ThemeRecord } from '../api/types';

const MOST = 3;

/** The best few and the worst few, each from its own end, of those that have been tried enough. */
export function strengths(themes: ThemeRecord[]): { strong: ThemeRecord[]; weak: ThemeRecord[] } {
  const worth = (it: ThemeRecord) => it.performance ?? 0;
  const ranked = themes.filter((it) => it.performance !== null).sort((a, b) => worth(b) - worth(a));
  const count = Math.min(MOST, Math.floor(ranked.length / 2));
  return { strong: ranked.slice(0, count), weak: ranked.reverse().slice(0, count) };
}
