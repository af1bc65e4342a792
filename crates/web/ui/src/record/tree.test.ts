import { expect, test } from 'vitest';
import { readPlace, writePlace } from './place';
import { Tree } from './tree';
import { stone, treeOf } from './tree.fixture';

const STORED = treeOf('h8 i9 j8 k8', 'h8 h9 g8 f8', 'h8 h9 g7', 'h8 g9');

function moves(tree: Tree, choices: (string | undefined)[]): string {
  return tree
    .line(choices)
    .slice(1)
    .map((node) => tree.step(node).move)
    .join(' ');
}

test('a line takes the chosen moves, and then each first one', () => {
  const tree = new Tree(STORED);
  expect(moves(tree, [])).toBe('h8 i9 j8 k8');
  expect(moves(tree, [undefined, 'h9'])).toBe('h8 h9 g8 f8');
  expect(tree.departures(tree.line(['h8', 'h9', 'g7']))).toEqual([2, 3]);
});

test('choices after one that is gone are not applied to another line', () => {
  expect(moves(new Tree(treeOf('h8 i9 j8', 'h8 i9 g7')), ['h8', 'h9', 'g7'])).toBe('h8 i9 j8');
});

test('unsaved lines come last among the choices, share their beginnings, and leave the record alone', () => {
  const before = structuredClone(STORED);
  const tree = new Tree(STORED, [
    { after: ['h8'], steps: [stone('a1')], kind: 'played' },
    { after: ['h8'], steps: [stone('a1'), stone('a2')], kind: 'played' },
    { after: ['b2'], steps: [stone('lost')], kind: 'played' },
  ]);
  const choices = tree.children(1);
  expect(choices.map((node) => tree.step(node).move)).toEqual(['i9', 'h9', 'g9', 'a1']);
  expect(choices.map((node) => tree.isStored(node))).toEqual([true, true, true, false]);
  expect(moves(tree, ['h8', 'a1'])).toBe('h8 a1 a2');
  expect(STORED).toEqual(before);
});

test('no depth of tree overflows the stack', () => {
  const line = Array.from({ length: 100_000 }, (_, index) => `m${index}`);
  expect(new Tree(treeOf(line.join(' '))).find(line)).toBe(100_000);
});

test('a place comes back from its address, and nonsense is the start', () => {
  const place = { ply: 9, choices: Object.assign([], { 2: 'b0c2', 6: 'pass' }), flipped: true };
  expect(writePlace(place)).toBe('?ply=9&via=3.b0c2_7.pass&flipped=1');
  expect(readPlace(writePlace(place))).toEqual(place);
  expect(writePlace(readPlace('?ply=-1&via=0.<b>'))).toBe('');
});
