import { expect, test } from 'vitest';
import { fitRange } from './range';

test('a range keeps within its chapter, and to a hundred records', () => {
  expect(fitRange(null, null, 550)).toEqual({ from: 1, to: 100 });
  expect(fitRange('501', '9999', 550)).toEqual({ from: 501, to: 550 });
  expect(fitRange('20', '300', 550)).toEqual({ from: 20, to: 119 });
  expect(fitRange('9', '3', 5)).toEqual({ from: 5, to: 5 });
  expect(fitRange('-2', 'many', 5)).toEqual({ from: 1, to: 5 });
});
