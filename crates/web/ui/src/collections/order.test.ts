import { expect, test } from 'vitest';
import { landing, type Step } from './order';

const land = (chosen: string, step: Step) => landing([...'abcde'], [...chosen], step);

test('a step passes one record', () => {
  expect([land('c', 'up'), land('c', 'down'), land('cd', 'down')]).toEqual(['b', 'e', null]);
});

test('records at an end go no further', () => {
  expect([land('ab', 'up'), land('de', 'down'), land('', 'up')]).toEqual(Array(3).fill(undefined));
});

test('scattered records gather, at an end too', () => {
  expect([land('bd', 'up'), land('ad', 'up'), land('be', 'down')]).toEqual(['a', 'b', null]);
});
