import { expect, test } from 'vitest';
import type { RecordView } from '../api/types';
import { readPlace, writePlace } from './place';
import { RecordViewer, type RecordApi } from './viewer.svelte';
import { transcript } from './transcript';
import { stone, treeOf } from './tree.fixture';

const LINES = ['h8 i9 j8 k8', 'h8 h9 g8 f8', 'h8 g9'];

function opened(address: string, lines = LINES, kind = 'played'): RecordViewer {
  const record = { id: 'r', kind, tree: treeOf(...lines) } as RecordView;
  return new RecordViewer(record, readPlace(address), {} as RecordApi);
}

test('a link keeps its position whichever line is promoted, even one added since', () => {
  for (const [address, played] of [
    ['?ply=3', ['h8', 'i9', 'j8']],
    ['?ply=3&via=2.h9', ['h8', 'h9', 'g8']],
  ] as const) {
    const link = writePlace(opened(address, LINES, 'saved').place);
    for (const promoted of [...LINES, 'a1 i9 j8', 'h8 i9 a1', 'h8 h9 a1'])
      expect(opened(link, [promoted, ...LINES]).played).toEqual(played);
  }
});

test('a link to moves that are gone opens as near as it can', () => {
  expect(opened('?ply=3&via=2.h9_3.a1&at=zz').played).toEqual(['h8', 'h9', 'g8']);
});

test('stepping back out of a variation and on again retraces it', () => {
  const viewer = opened('?ply=3&via=2.h9');
  viewer.show(0);
  viewer.show(Infinity);
  expect(viewer.played).toEqual(['h8', 'h9', 'g8', 'f8']);
});

test('the way back to the main line leads to where it was left', () => {
  const viewer = opened('?ply=4&via=2.h9');
  viewer.backToMainLine();
  expect([viewer.shown, viewer.moves[1], writePlace(viewer.place)]).toEqual([1, 'i9', '?ply=1']);
});

test('turning a fork changes what comes next and stops at either end', () => {
  const viewer = opened('?ply=1');
  const nexts = [-1, 1, 1, 1, -1].map((distance) => (viewer.turnFork(distance), viewer.moves[1]));
  expect(nexts).toEqual(['i9', 'h9', 'g9', 'g9', 'h9']);
  expect(viewer.played).toEqual(['h8']);
});

test('a link stops short of moves that were only tried', () => {
  const viewer = opened('?ply=9&via=2.h9_3.a1');
  viewer.unsavedLines = [{ after: ['h8', 'h9'], steps: [stone('a1')], kind: 'played' }];
  expect(viewer.played).toEqual(['h8', 'h9', 'a1']);
  expect(writePlace(viewer.place)).toBe('?ply=2&via=2.h9');
});

test('a transcript names its start only when that is not the usual one', () => {
  const line = { game: 'gomoku' as const, moves: ['h8', 'pass'], plies: [] };
  expect(transcript({ ...line, start: '15:::b' }, 'wxf')).toBe('h8 pass');
  expect(transcript({ ...line, start: '20:::b' }, 'wxf')).toBe('20:::b\nh8 pass');
});
