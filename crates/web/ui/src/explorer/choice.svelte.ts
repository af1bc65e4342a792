// Whose games the explorer counts, as last chosen in this browser.
import type { ExplorerSource, Seat } from '../api/types';
import { remembered } from '../settings/remembered.svelte';
import { oneOf } from '../settings/stored';

export const SOURCES = ['masters', 'library', 'player'] as const;

export interface Choice {
  source: (typeof SOURCES)[number];
  /** Blank for oneself. */
  name: string;
  /** 0 for the side that moves first. */
  side: Seat;
}

const VERSION = 1;

export const choice = remembered<Choice>('explorer', VERSION, (saved) => ({
  source: oneOf(saved.source, SOURCES, 'masters'),
  name: typeof saved.name === 'string' ? saved.name : '',
  side: oneOf<Seat>(saved.side, [0, 1], 0),
}));

export function sourceOf({ source, name, side }: Choice): ExplorerSource {
  return source === 'player' ? { type: source, name, moves_first: side === 0 } : { type: source };
}
