// Who is said to have left a repertoire, and at which move.
import { expect, test } from 'vitest';
import type { RepertoireDeparture } from '../api/types';
import { departureText } from './repertoire-text';

const text = (change: Partial<RepertoireDeparture>) =>
  departureText({
    pool: 'xiangqi',
    side: 'first',
    played: true,
    plies: 2,
    cause: 'own_move',
    expected: [],
    ...change,
  });

test('only a reader who made the move is called “you”', () => {
  expect(text({})).toMatch(/^you left/);
  expect(text({ played: false })).toMatch(/^Red left/);
  expect(text({ cause: 'reply', plies: 3 })).toMatch(/^Black left/);
});

test('moves are numbered as on the game’s score sheet', () => {
  expect(text({ cause: 'reply', plies: 3 })).toContain('at move 2');
  expect(text({ pool: 'othello' })).toContain('at move 3');
});
