// The hint that was last asked for. It stands only for the position that it was given in.
import { askForHint } from '../api/study';
import type { LineStep, Snapshot, StudyNews } from '../api/types';
import { isComputer } from '../games/seats';
import { Search } from './search.svelte';

let given = $state.raw<{ moment: string; step: LineStep } | null>(null);

export const hinting = new Search();

export function momentOf({ id, step }: Snapshot): string {
  return `${id} ${step}`;
}

export function offersHints({ you, seats, status, phase, tournament }: Snapshot): boolean {
  if (tournament) return false;
  const isUnderWay = status === 'playing' || status === 'paused';
  return isUnderWay && phase.kind === 'play' && you.length === 1 && seats.some(isComputer);
}

export function hintAt(table: Snapshot): LineStep | null {
  return table.status === 'playing' && given?.moment === momentOf(table) ? given.step : null;
}

export function askAt(table: Snapshot): void {
  const moment = momentOf(table);
  const hear = (news: StudyNews) => news.type === 'hint' && (given = { moment, step: news.step });
  hinting.start((listener) => askForHint(table.id, listener), hear);
}
