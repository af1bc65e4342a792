import { expect, test } from 'vitest';
import { board, entrant, round } from '../tournament.fixture';
import { boardsOf, movedUp, swapped, unpaired, withBye, without } from './draft';

const draft = round(1, [
  board(1, 2),
  board(3, 4),
  board(5, null),
  { ...board(6, null), bye: 'half' },
]);
const boards = boardsOf(draft);
const written = (boards) => boards.map(({ first, second }) => `${first}-${second ?? ''}`).join(' ');

test('a bye that was asked for is not among the boards that are sent', () => {
  expect(written(boards)).toBe('1-2 3-4 5-');
});

test('two players change places, whether at boards, on the bye or unpaired', () => {
  expect(written(swapped(boards, 2, 3))).toBe('1-3 2-4 5-');
  expect(written(swapped(boards, 1, 2))).toBe('2-1 3-4 5-');
  expect(written(swapped(boards, 5, 4))).toBe('1-2 3-5 4-');
  expect(written(swapped(boards, 7, 1))).toBe('7-2 3-4 5-');
  expect(written(swapped(boards, 7, 8))).toBe('1-2 3-4 5- 7-8');
});

test('a board is broken up or moved by either of its players', () => {
  expect(written(without(boards, 2))).toBe('3-4 5-');
  expect(written(withBye(without(boards, 5), 7))).toBe('1-2 3-4 7-');
  expect([4, 1].map((player) => written(movedUp(boards, player)))).toEqual([
    '3-4 1-2 5-',
    '1-2 3-4 5-',
  ]);
});

test('only those who are still in and have no place are unpaired', () => {
  const entrants = [1, 6, 7, 8].map((it) => entrant(it, { withdrawn: it === 8 }));
  expect(unpaired(draft, entrants)).toEqual([7]);
});
