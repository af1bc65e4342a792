import { expect, test } from 'vitest';
import { excerpt, Index, marked } from './search';

const index = new Index([
  { title: 'Clocks', text: 'A rated game has separate clocks. You may resign.' },
  { title: 'Resigning', text: 'Press Resign.' },
  { title: 'Separate rooms', text: 'Nothing else.' },
  { title: '导入', text: '可以导入ＰＧＮ文件，也可以粘贴棋谱。' },
  { title: '悔棋', text: '对方同意后才能悔棋。' },
]);
const titles = (query: string) => index.search(query).passages.map(({ title }) => title);

test('every word must be there, at the start of a word, and a title counts most', () => {
  expect(titles('resign')).toEqual(['Resigning', 'Clocks']);
  expect(titles('resign rate')).toEqual(['Clocks']);
  expect(titles('rate')).toEqual(['Clocks']);
});

test('width and case do not matter, and Chinese needs no spaces', () => {
  expect(index.search('pgn导入')).toMatchObject({
    passages: [{ title: '导入' }],
    isPartial: false,
  });
  expect(titles('ＲＯＯＭＳ')).toEqual(['Separate rooms']);
});

test('a question that no section holds whole finds those that hold its words', () => {
  expect(index.search('怎么悔棋？')).toMatchObject({
    passages: [{ title: '悔棋' }],
    isPartial: true,
  });
  expect(titles('how do I resign?')).toEqual(['Resigning', 'Clocks']);
});

test('signs alone find nothing', () => {
  expect(titles('.*( [\\')).toEqual([]);
});

test('a match is marked as it was written, even after a character that unfolds', () => {
  const pieces = marked('等等…导入ＰＧＮ文件', ['导入', 'pgn']);
  expect(pieces.map(({ text, isMarked }) => (isMarked ? `[${text}]` : text)).join('')).toBe(
    '等等…[导入ＰＧＮ]文件',
  );
});

test('an excerpt is cut between words, where the terms stand together', () => {
  const filler = 'other words '.repeat(30);
  const shown = excerpt(`A clock. ${filler}The clock may pause. ${filler}`, ['clock', 'pause']);
  expect(shown).toMatch(/^…(other|words) .*The clock may pause.* (other|words)…$/);
});
