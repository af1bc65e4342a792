import { expect, test } from 'vitest';
import { afterStones, xiangqi } from '../games/snapshot.fixture';
import { language } from '../i18n/language.svelte';
import { commentary } from './commentary';

const start = xiangqi({ a0: 'R' });
const checked = xiangqi(start.board.start, {
  moves: ['a0a9'],
  plies: [{ side: 'red', changes: { a0: '-', a9: 'R' }, notation: { chinese: '车九进九' } }],
  check: 'e9',
});

test('a move is said as a player would say it, with its check', () => {
  language.current = 'zh';
  expect(commentary(start, checked)).toBe('红方 居九进九，将军');
  language.current = 'en';
  expect(commentary(start, checked)).toBe('red chariot, a0 to a9, Check!');
});

test('a position that is only repeated, or taken back to, is met with silence', () => {
  expect(commentary(checked, checked)).toBe('');
  expect(commentary(afterStones(['h8', 'h9']), afterStones(['h8']))).toBe('');
});
