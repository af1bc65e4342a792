import { beforeEach, expect, test } from 'vitest';
import { Refusal } from '../api/http';
import { afterStones, snapshot, xiangqi } from '../games/snapshot.fixture';
import { language } from '../i18n/language.svelte';
import { promptFor } from './prompt';

const CALM = { sinceMs: 0, lost: false, notice: null, rewound: null, preview: null };
const prompt = (table, situation) => promptFor(table, { ...CALM, ...situation });
const answers = (table, situation) => prompt(table, situation).answers?.map(({ label }) => label);

beforeEach(() => (language.current = 'en'));

test('the turn is worded for whoever is looking', () => {
  const titles = [[0], [1], [0, 1], []].map((you) => prompt(snapshot({ you })).title);
  expect(titles).toEqual(['Your move', 'Waiting for Guest 1', 'Black to move', 'Black to move']);
});

test('an offer is answered by the other seat alone, which at one screen is also ours', () => {
  const offer = { what: 'draw', seat: 0, step: 0 };
  expect(answers(snapshot({ offer, you: [0] }))).toEqual([]);
  expect(answers(snapshot({ offer, you: [] }))).toBeUndefined();
  expect(answers(snapshot({ offer, you: [1] }))).toEqual(['Decline', 'Accept']);
  expect(answers(snapshot({ offer, you: [0, 1] }))).toEqual(['Decline', 'Accept']);
});

test('a refusal says which rule was broken, and hides no offer', () => {
  language.current = 'zh';
  const notice = { kind: 'refused', error: new Refusal('illegal_move', '', 'horse_leg') };
  const table = snapshot({ offer: { what: 'draw', seat: 1, step: 0 } });
  expect(prompt(table, { notice })).toMatchObject({ title: '对方求和', detail: '蹩马腿。' });
  expect(answers(table, { notice })).toEqual(['拒绝', '同意']);
});

test('a chase warning names the side at fault and the chased piece', () => {
  const warning = { reason: 'perpetual_chase', loser: 'red', chased: 'c6' };
  expect(prompt(xiangqi({ c6: 'n' }, { warning })).detail).toBe(
    'Red must stop chasing the horse on c6, or lose.',
  );
});

test('both players are told of a forced pass', () => {
  for (const you of [[0], [1]]) {
    const table = afterStones(['f5', 'pass'], { game: 'othello', you });
    expect(prompt(table).detail).toBe('White had no move and passed.');
  }
});

test('an absence counts down, and then can be claimed', () => {
  const table = snapshot({ claim_in_ms: 120_000, can_abort: false });
  expect(prompt(table, { sinceMs: 30_000 })).toMatchObject({ timer: '1:30', answers: [] });
  expect(answers(table, { sinceMs: 120_000 })).toEqual(['Claim the win']);
});

test('an offer of ours that goes unanswered hides neither the claim nor the way to resume', () => {
  const offer = { what: 'draw', seat: 0, step: 0 };
  const pause = { cause: 'agreed', resume_in_ms: 0 };
  expect(answers(snapshot({ offer, claim_in_ms: 0, can_abort: false }))).toEqual(['Claim the win']);
  expect(answers(snapshot({ offer, pause, status: 'paused' }))).toEqual(['Resume']);
});

test('a game paused by a restart can be resumed alone only after the wait', () => {
  const table = snapshot({ status: 'paused', pause: { cause: 'restart', resume_in_ms: 5_000 } });
  expect(answers(table)).toBeUndefined();
  expect(answers(table, { sinceMs: 5_000 })).toEqual(['Resume']);
});

test('a result names colours, though Swap2 has put White in the first seat', () => {
  const table = snapshot({
    status: 'over',
    you: [1],
    result: { kind: 'win', seat: 0, score: null },
    outcome: { winner: 'white', reason: 'timeout' },
  });
  [table.seats[0].side, table.seats[1].side] = ['white', 'black'];
  expect(prompt(table)).toMatchObject({ title: 'White wins', detail: 'Black ran out of time' });
});

test('a previewed stone hides no claim of the win', () => {
  const table = snapshot({ you: [0], claim_in_ms: 0, can_abort: false });
  expect(answers(table, { preview: 'h8' })).toEqual(['Claim the win', 'Cancel', 'Place']);
});

test('a game that can still be aborted offers no claim of the win', () => {
  expect(answers(snapshot({ claim_in_ms: 0, can_abort: true })) ?? []).not.toContain(
    'Claim the win',
  );
});

test('a pause at no tournament’s table is the teacher’s, and only theirs to end', () => {
  const table = snapshot({ status: 'paused', pause: { cause: 'arbiter', resume_in_ms: 0 } });
  expect(prompt(table).detail).toBe('The teacher has paused the games.');
  expect(answers(table)).toBeUndefined();
});

test('a pupil in a simul is told that the teacher is at another board', () => {
  const table = snapshot({ you: [1], class: { id: 'class', simul: 'teacher' } });
  Object.assign(table.seats[0], { user: 'teacher', present: false });
  expect(prompt(table).detail).toContain('at another board');
});

test('a counted result accounts for the empty squares', () => {
  const over = {
    game: 'othello',
    status: 'over',
    result: { kind: 'win', seat: 0, score: [64, 0] },
    outcome: { winner: 'black', reason: 'discs' },
  };
  expect(prompt(afterStones(['f5'], over)).detail).toBe(
    'The discs were counted · 64–0 · The winner gets the 63 empty squares',
  );
});
