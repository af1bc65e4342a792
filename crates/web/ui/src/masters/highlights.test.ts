import { expect, test } from 'vitest';
import { leaning, mostTelling, windowOn } from './highlights';

test('a point more tells more of a rare trait than of a common one', () => {
  const traits = [
    { name: 'advances', own: 0.51, average: 0.5 },
    { name: 'checks', own: 0.03, average: 0.04 },
    { name: 'captures', own: 0.2, average: 0.2 },
  ];
  expect(mostTelling(traits, 2).map(({ name }) => name)).toEqual(['checks', 'advances']);
  expect(traits.map((trait) => Math.sign(leaning(trait)))).toEqual([1, -1, 0]);
  expect(leaning({ name: 'fours', own: 1, average: 0 })).toBeLessThanOrEqual(1);
});

test('an opening’s window is square, holds every stone, and stays on the board', () => {
  expect(windowOn(['h8'], 15)).toEqual(['e5', 'k11']);
  expect(windowOn(['a1', 'pass', 'b2'], 15)).toEqual(['a1', 'g7']);
  expect(windowOn(['o15', 'g14'], 15)).toEqual(['e5', 'o15']);
  expect(windowOn(['a1', 'i9'], 9)).toEqual(['a1', 'i9']);
  expect(windowOn([], 15)).toBeUndefined();
});
