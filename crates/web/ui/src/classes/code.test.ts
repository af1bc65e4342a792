import { expect, test } from 'vitest';
import { bareCode, spacedCode } from './code';

test('a code is the same as it is shown, in capitals, and in full-width letters', () => {
  expect(spacedCode('abcd2345')).toBe('abcd 2345');
  for (const typed of ['abcd 2345', ' ABCD-2345\n', 'ａｂｃｄ　２３４５。']) {
    expect(bareCode(typed)).toBe('abcd2345');
  }
});
