import { expect, test, vi } from 'vitest';
import { pageCount, placesFor, updated } from './hall-state';
import { LiveHall } from './live-hall.svelte';

const card = (number, changes) => ({ id: `t${number}`, number, game: 'gomoku', ...changes });
const update = (changes) => ({
  whole: false,
  page: 0,
  page_length: 48,
  tables: [],
  plies: [],
  closed: [],
  people: [],
  left: [],
  online: 0,
  tallies: [],
  ...changes,
});

test('the tables count up from 1, ten at least, and some are always free', () => {
  for (let inUse = 0; inUse < 40; inUse++) {
    const tables = Array.from({ length: inUse }, (_, index) => card(index + 1));
    const places = placesFor(update({ tables }), 'gomoku');
    expect(places.map(({ number }) => number)).toEqual(places.map((_, index) => index + 1));
    expect(places.length).toBeGreaterThanOrEqual(Math.max(10, inUse + 3));
    expect(places.filter(({ card }) => card)).toHaveLength(inUse);
  }
});

test('a far number is shown without the free tables before it, and only in its own game', () => {
  const tables = [card(47), card(40), card(1, { game: 'othello' })];
  const places = placesFor(update({ tables }), 'gomoku');
  expect(places.slice(-3).map(({ number }) => number)).toEqual([12, 40, 47]);
  expect(places[0].card).toBeNull();
});

test('a full page ends at its last number, and the next page has the free tables', () => {
  const tables = Array.from({ length: 48 }, (_, index) => card(index + 1));
  const tallies = [{ game: 'gomoku', playing: 48, waiting: 0, highest: 48 }];
  const full = update({ tables, tallies });
  expect(placesFor(full, 'gomoku')).toHaveLength(48);
  expect([pageCount(full, 'gomoku'), pageCount(full, 'othello')]).toEqual([2, 1]);
  expect(placesFor(update({ page: 1 }), 'gomoku')[0]).toEqual({ number: 49, card: null });
});

test('a change is laid over what is known, and a whole hall replaces it', () => {
  const first = updated(null, update({ whole: true, tables: [card(1), card(2), card(3)] }));
  const tables = [card(1, { status: 'waiting' })];
  const next = updated(first, update({ tables, plies: [['t3', 7]], closed: ['t2'] }));
  expect(next.tables).toEqual([...tables, card(3, { plies: 7 })]);
  expect(updated(next, update({ whole: true })).tables).toEqual([]);
});

test('arrivals and departures are told, but neither a new name nor a reconnection', () => {
  let tell;
  const socket = { listen: (_, listener) => (tell = listener), enterHall() {} };
  const note = vi.fn();
  new LiveHall(socket, { open() {}, note }).enter();
  const [a, b] = [{ id: 'a' }, { id: 'b' }];
  tell({ hall: update({ whole: true, people: [a] }) });
  tell({ hall: update({ people: [{ id: 'a', name: 'renamed' }, b] }) });
  tell({ hall: update({ left: ['b'] }) });
  tell({ hall: update({ whole: true }) });
  expect(note.mock.calls).toEqual([
    ['arrived', b],
    ['left', b],
  ]);
});
