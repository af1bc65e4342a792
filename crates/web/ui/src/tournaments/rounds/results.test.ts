import { expect, test } from 'vitest';
import { board } from '../tournament.fixture';
import { ResultQueue } from './result-queue.svelte';
import { dueGame, readDiscs, resultOfKey } from './results';

const typed = (board, game = 1) => ({ round: 1, board, game, result: '1-0' });

test('the keys from 1 to 7 are results, and no other is', () => {
  expect([...'1237'].map(resultOfKey)).toEqual(['1-0', '1/2-1/2', '0-1', '0-0']);
  expect(['0', '8', 'F1'].map(resultOfKey)).toEqual([undefined, undefined, undefined]);
});

test('one count of discs fills the board, and two need not', () => {
  expect(readDiscs('40')).toEqual({ result: '1-0', discs: [40, 24] });
  expect(readDiscs('0')).toEqual({ result: '0-1', discs: [0, 64] });
  expect(readDiscs('３１：３１')).toEqual({ result: '1/2-1/2', discs: [31, 31] });
  expect(readDiscs('--')).toEqual({ result: '-/-' });
  expect(['', '65', '40-30', '0-0', 'constructor'].map(readDiscs)).toEqual(Array(5).fill(null));
});

test('a result that is still on its way moves a board on to its next game', () => {
  const fresh = board(1, 2);
  expect([dueGame(fresh, [], 1), dueGame(fresh, [typed(1)], 1)]).toEqual([1, null]);
  expect(dueGame(fresh, [typed(1)], 2)).toBe(2);
  expect(dueGame(fresh, [typed(1), typed(1, 2)], 2)).toBeNull();
  expect(dueGame({ ...board(1, 2, '1/2-1/2'), due: 'play_off' }, [typed(1)], 1)).toBe(2);
});

test('results wait in order behind one that failed, until it is sent again or dropped', async () => {
  const stored = [];
  let refused = 1;
  const queue = new ResultQueue(async ({ board }) => {
    if (board === refused) throw new Error('lost');
    stored.push(board);
  });
  for (const board of [1, 2, 3]) queue.add(typed(board));
  await expect.poll(() => queue.trouble).toBeTruthy();
  expect([stored, queue.unsaved.length]).toEqual([[], 3]);

  refused = 2;
  await queue.flush();
  queue.skip();
  await expect.poll(() => queue.unsaved).toEqual([]);
  expect(stored).toEqual([1, 3]);
});
