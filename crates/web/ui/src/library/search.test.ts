import { expect, test } from 'vitest';
import { readSearch, searchPath, searchQuery, tidyDate } from './search';

test('a search comes back from its address', () => {
  const search = {
    ...readSearch(''),
    scope: 'mine',
    player: '胡 & 荣=华',
    result: '1/2-1/2',
    from: '1960',
  } as const;
  expect(readSearch(new URL(searchPath(search), 'http://club.test').search)).toEqual(search);
  expect(searchPath(readSearch(''))).toBe('/records');
});

test('a field that the club would refuse asks for nothing', () => {
  expect(readSearch('?scope=x&game=chess&result=2-0&from=soon&to=2024-13')).toEqual(readSearch(''));
});

test('the shelf of saved games is a kind of my own', () => {
  expect(searchQuery(readSearch('?scope=saved'), '7')).toStrictEqual({
    scope: 'mine',
    kind: 'saved',
    after: '7',
  });
});

test('a part of the board needs its game, and goes to the club with its size', () => {
  expect(readSearch('?pieces=Xh8').pieces).toBe('');
  expect(searchQuery(readSearch('?game=gomoku&pieces=Xh8&size=19&mirrored=true'), '')).toEqual({
    scope: 'club',
    game: 'gomoku',
    pieces: 'Xh8',
    size: 19,
    mirrored: true,
  });
});

test('a date is read as people type it', () => {
  for (const typed of ['2024-4-5', '2024.04.05', '2024年4月5日', '20240405', ' ２０２４/4/5 '])
    expect(tidyDate(typed), typed).toBe('2024-04-05');
  for (const typed of ['31/01/2024', '1/31/2024', '31 Jan 2024', 'January 31, 2024'])
    expect(tidyDate(typed), typed).toBe('2024-01-31');
  expect(['2024-02-30', '01/02/2024'].map(tidyDate)).toEqual(['', '']);
  expect(['1960', '1960年7月', '196', '1960-13', ''].map(tidyDate)).toEqual([
    '1960',
    '1960-07',
    '',
    '',
    '',
  ]);
});
