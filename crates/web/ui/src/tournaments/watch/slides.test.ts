import { expect, test } from 'vitest';
import { board, entrant, round, tournament } from '../tournament.fixture';
import { columnsOn, slidesOf } from './slides';

const standings = Array.from({ length: 200 }, (_, index) => entrant(index + 1, { points: 1 }));
const boards = standings.slice(0, 30).map(({ number }) => board(number, number + 100));
const kinds = (changes) =>
  slidesOf(tournament(changes), 2)
    .map(({ kind }) => kind[0])
    .join('');

test('a projector shows every pairing, the top of the standings, and live boards while there are any', () => {
  expect(kinds({ standings, rounds: [round(1, boards)] })).toBe('ppssss');
  const online = boards.map((it) => ({ ...it, table: 't' }));
  expect(kinds({ standings, rounds: [round(1, online)] })).toBe('lllppssss');
  expect(kinds({ standings, rounds: [round(1, boards)], status: 'over' })).toBe('ssss');
});

test('a projector always has something to show', () => {
  expect(kinds({ standings: [] })).toBe('e');
  expect(kinds({ rounds: [round(1, [board(1, 2, '-/-')])], status: 'over' })).toBe('s');
});

test('every row is on one slide, in columns of like length', () => {
  const pages = [0, 1].map((page) => columnsOn(standings.slice(0, 40), { page }, 2));
  expect(pages.map((page) => page.map((column) => column.length))).toEqual([
    [12, 12],
    [8, 8],
  ]);
  expect(pages.flat(2)).toEqual(standings.slice(0, 40));
});
