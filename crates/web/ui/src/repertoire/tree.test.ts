import { expect, test } from 'vitest';
import type { RepertoireMove } from '../api/types';
import { follow, growTree, openForks, runFrom } from './tree';

function move(parent: number | null, name: string, due_at: number | null = null): RepertoireMove {
  const step = { move: name, notation: null };
  return { parent, step, yours: due_at !== null, opening: null, transposes: false, due_at };
}

const small = () =>
  growTree([move(null, 'a'), move(0, 'b'), move(1, 'c', 1e9), move(1, 'd'), move(3, 'e', 0)], 0);

test('a run ends at a fork, whose longest branch comes first', () => {
  const { last } = runFrom(follow(small(), ['a']));
  expect(last.moves).toEqual(['a', 'b']);
  expect(last.children.map((child) => [child.moves[2], child.isDue, child.leadsToDue])).toEqual([
    ['d', false, true],
    ['c', false, false],
  ]);
});

test('a line that is gone is followed as far as it is left', () => {
  expect(follow(small(), ['a', 'x', 'b']).moves).toEqual(['a']);
});

test('of thousands of moves, only the shallowest forks are open', () => {
  const moves = Array.from({ length: 5000 }, (_, at) =>
    move(at === 0 ? null : (at - 1) >> 1, `m${at}`),
  );
  const start = growTree(moves, 0);
  expect(start.following).toBe(5000);
  expect(Math.max(...openForks(start).map((fork) => fork.moves.length))).toBe(6);
});
