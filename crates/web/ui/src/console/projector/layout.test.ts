import { expect, test } from 'vitest';
import { legibleTileWidth, nextWall, TILE_SHAPE, tileWidth } from './layout';

const table = (id, number, status = 'playing') => ({ id, number, status, game: 'xiangqi' });
const ids = (wall) => wall.map(({ id }) => id).join('');

test('any number of tiles fits, and would not if they were wider', () => {
  const room = (tile) => Math.floor(1500 / tile) * Math.floor(1000 / (tile * TILE_SHAPE));
  for (let count = 1; count <= 60; count++) {
    const tile = tileWidth(count, 1500, 1000);
    expect(room(tile)).toBeGreaterThanOrEqual(count);
    expect(room(tile + 1)).toBeLessThan(count);
  }
});

test('games in play are shown by number, and one that ends stays a while', () => {
  const wall = nextWall([], [table('b', 2), table('c', 3, 'waiting'), table('a', 1)], 0);
  expect(ids(wall)).toBe('ab');
  expect(ids(nextWall(wall, [table('b', 2)], 5_000))).toBe('ab');
  expect(ids(nextWall(wall, [table('b', 2)], 20_000))).toBe('b');
});

test('a rematch takes the place of the game before it', () => {
  expect(ids(nextWall(nextWall([], [table('a', 1)], 0), [table('z', 1)], 1_000))).toBe('z');
});

test('boards that would be too small to read keep their size, and go on below', () => {
  expect(legibleTileWidth(6, 1280, 700)).toBe(tileWidth(6, 1280, 700));
  expect([100, 200].map((count) => legibleTileWidth(count, 1280, 700))).toEqual([160, 160]);
});
