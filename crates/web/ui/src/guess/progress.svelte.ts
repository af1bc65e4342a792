// How far each game has been guessed. The browser keeps it, and all its tabs share it.
import type { Colour } from '../api/types';
import { remembered } from '../settings/remembered.svelte';
import type { Answer } from './questions';

const VERSION = 1;
const GAMES_KEPT = 30;

export interface Progress {
  /** Names the person, the record and its moves, so that a change to any of them starts afresh. */
  key: string;
  side: Colour;
  /** The plies that were given. */
  from: number;
  answers: Answer[];
  stopped: boolean;
}

function isProgress(saved: Partial<Progress> | null): saved is Progress {
  return typeof saved?.from === 'number' && Array.isArray(saved.answers);
}

const kept = remembered('guesses', VERSION, ({ games }) => ({
  games: Array.isArray(games) ? games.filter(isProgress) : [],
}));

export function progressOf(key: string): Progress | undefined {
  return kept.games.find((it) => it.key === key);
}

export function dropProgress(key: string): void {
  kept.games = kept.games.filter((it) => it.key !== key);
}

export function keepProgress(progress: Progress): void {
  dropProgress(progress.key);
  kept.games = [progress, ...kept.games].slice(0, GAMES_KEPT);
}
