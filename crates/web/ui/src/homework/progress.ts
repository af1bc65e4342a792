// Reads how far someone is with homework.
import type { Assignment, HomeworkGrid, TaskCard, WorkCell } from '../api/types';
import { words } from './words';

export const isOver = ({ state }: WorkCell) => state === 'done' || state === 'given_up';

export const isFinished = ({ done, tasks }: Assignment) => done >= tasks;

/** The first task after `current` that is not over, going round from the last to the first. */
export function nextTask(cells: WorkCell[], current = -1): number | undefined {
  const open = cells.flatMap((cell, task) => (isOver(cell) || task === current ? [] : task));
  return open.find((task) => task > current) ?? open[0];
}

/** Whether it was given up, or took a wrong move or a game that did not count. */
export function isMissed({ kind }: TaskCard, { state, steps, tries }: WorkCell): boolean {
  return state === 'given_up' || tries > (kind === 'games' ? steps : Number(state === 'done'));
}

export function progressText({
  done,
  tasks,
  given_up,
}: Pick<Assignment, 'done' | 'tasks' | 'given_up'>): string {
  const w = words();
  return w.doneOf(done - given_up, tasks) + (given_up > 0 ? ` · ${w.givenUp(given_up)}` : '');
}

/** What is due soonest comes first, and what has no date last. */
export function byUrgency(a: Assignment, b: Assignment): number {
  const due = (it: Assignment) => it.due_at ?? Number.MAX_SAFE_INTEGER;
  return due(a) - due(b) || a.set_at - b.set_at;
}

/** How many pupils missed a task. */
export function missedBy({ tasks, rows }: HomeworkGrid, place: number): number {
  const task = tasks[place];
  return rows.filter(({ cells }) => task && cells[place] && isMissed(task, cells[place])).length;
}
