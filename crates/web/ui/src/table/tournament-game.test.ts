import { beforeEach, expect, test } from 'vitest';
import { snapshot } from '../games/snapshot.fixture';
import { language } from '../i18n/language.svelte';
import { furtherActions, mainActions } from './actions';
import { promptFor } from './prompt';

const BOARD = { id: 'cup', round: 1, board: 2, held: false, forfeit_in_ms: null };
const table = (changes, board) => snapshot({ tournament: { ...BOARD, ...board }, ...changes });
const prompt = (table) => promptFor(table, { sinceMs: 5_000, rewound: null, preview: null });
const labels = (table) => [...mainActions(table), ...furtherActions(table)].map((it) => it.label);

beforeEach(() => (language.current = 'en'));

test('a tournament’s players offer a draw or resign, and otherwise are led back to it', () => {
  expect(labels(table({ can_abort: true }))).toEqual(['Draw', 'Resign']);
  expect(labels(table({ status: 'waiting' }))).toEqual(['To the event']);
  expect(labels(table({ status: 'over' }))).toEqual(['To the event', 'Review']);
  expect(labels(table({ status: 'over', next: 'next' }))).toEqual(['Next game', 'To the event']);
});

test('a waiting table counts down to the forfeit, unless the arbiter holds it', () => {
  const waiting = (board) =>
    prompt(table({ status: 'waiting' }, { forfeit_in_ms: 65_000, ...board }));
  expect([waiting().timer, waiting({ held: true }).timer]).toEqual(['1:00', undefined]);
});

test('the players cannot end the arbiter’s pause', () => {
  const paused = (cause, held) =>
    prompt(table({ status: 'paused', pause: { cause, resume_in_ms: 0 } }, { held }));
  expect(paused('restart', false).answers).toHaveLength(1);
  expect(paused('arbiter', true).answers).toBeUndefined();
});

test('a forfeit says who did not come', () => {
  const ended = (seat) => prompt(table({ status: 'over', result: { kind: 'forfeit', seat } }));
  expect(ended(0)).toMatchObject({ title: 'You win', detail: 'White forfeited' });
  expect(ended(null).title).toBe('Both forfeit');
});
