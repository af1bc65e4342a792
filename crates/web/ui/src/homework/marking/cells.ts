// Words a pupil's work on one task.
import type { TaskCard, View, WorkCell } from '../../api/types';
import { words as shared } from '../words';
import { words } from './words';

export function timeText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** How far a task of several steps has come, while it is not done. */
export function stepsText(task: TaskCard, { state, steps }: WorkCell): string {
  return task.steps > 1 && state !== 'done' ? `${steps}/${task.steps}` : '';
}

export function cellText(task: TaskCard, cell: WorkCell): string {
  const state = shared().states[cell.state];
  if (cell.state === 'untouched') return state;
  return [
    state,
    stepsText(task, cell),
    cell.tries > 0 && words().tries(cell.tries),
    timeText(cell.seconds),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Who moves first in a line. */
export const sideOf = ({ plies, turn }: View) => plies[0]?.side ?? turn;
