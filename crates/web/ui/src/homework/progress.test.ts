import { expect, test } from 'vitest';
import type { TaskCard, WorkCell, WorkState } from '../api/types';
import { dayOf, endOf } from './due';
import { isMissed, nextTask } from './progress';

const cell = (state: WorkState, steps = 0, tries = 0): WorkCell => ({
  state,
  steps,
  tries,
  seconds: 0,
});

test('the next task goes round to one that was passed by, and is never the same', () => {
  const cells = [cell('begun'), cell('given_up'), cell('untouched'), cell('done')];
  expect([undefined, 0, 2, 3].map((task) => nextTask(cells, task))).toEqual([0, 2, 0, 0]);
  expect(nextTask([cell('begun'), cell('done')], 0)).toBeUndefined();
});

test('one wrong move misses a lesson, however many exercises it has', () => {
  const title = { en: '', zh: '' };
  const lesson: TaskCard = { kind: 'lesson', game: 'gomoku', steps: 4, lesson: '', title };
  expect(isMissed(lesson, cell('done', 4, 1))).toBe(false);
  expect(isMissed(lesson, cell('done', 4, 2))).toBe(true);
});

test('homework is due at the end of its local day', () => {
  const end = endOf('2027-03-28') ?? 0;
  expect([dayOf(end), dayOf(end + 1_000)]).toEqual(['2027-03-28', '2027-03-29']);
  expect(endOf(dayOf(null))).toBeNull();
});
