import { expect, test } from 'vitest';
import { readBranches } from './address';
import { mergeComments } from './merge';
import { Tree } from './tree';
import { treeOf } from './tree.fixture';
import { branchesOf, firstChange } from './walks';

const tree = (...lines: string[]) => new Tree(treeOf(...lines));

test.each([
  ['old', 'new', 'old', 'new'],
  ['old', '', 'old', ''],
  ['', '好', '不好', '不好\n\n好'],
  ['old', 'old\nmine', 'old\ntheirs', 'old\ntheirs\n\nmine'],
  ['old', '', 'theirs', 'theirs'],
  ['old', 'mine', '', 'mine'],
  ['', 'sent twice ', 'sent twice', 'sent twice'],
])('%j made %j while it became %j is stored as %j', (base, mine, theirs, stored) => {
  expect(mergeComments(base, mine, theirs)).toBe(stored);
});

test('an address holds every line of a tree', () => {
  const branches = branchesOf(tree('h8 i9 j8', 'h8 h9 g8', 'h8 h9 g7', 'a1'));
  expect(branches).toEqual(
    readBranches(new URLSearchParams('moves=h8_i9_j8&also=1.h9_g8-2.g7-0.a1')),
  );
});

test('an undone edit is shown where it was made', () => {
  const [short, long] = [tree('h8 i9', 'h8 h9'), tree('h8 i9', 'h8 h9 g8 f8')];
  expect(firstChange(short, long)).toEqual(['h8', 'h9', 'g8']);
  expect(firstChange(long, short)).toEqual(['h8', 'h9']);
  expect(firstChange(short, tree('h8 h9', 'h8 i9'))).toEqual(['h8', 'h9']);
  const commented = new Tree({ ...treeOf('h8 i9', 'h8 h9'), comments: { 2: 'Good' } });
  expect(firstChange(short, commented)).toEqual(['h8', 'i9']);
  expect(firstChange(short, short)).toBeUndefined();
});
