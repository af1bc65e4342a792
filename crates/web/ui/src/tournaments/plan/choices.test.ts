import { expect, test } from 'vitest';
import { choicesOf, firstChoices, gameChoices, planOf } from './choices';

test('what does not apply to the game, the system or the access is not sent', () => {
  const plan = planOf({
    ...firstChoices(),
    system: 'arena',
    automatic: true,
    class: 'c',
    rule: 'capture',
    rated: true,
  });
  expect(plan).toMatchObject({
    size: null,
    fouls: null,
    class: null,
    break_seconds: null,
    rated: false,
  });
});

test('a plan that is opened and saved unchanged stays as it was', () => {
  const plan = {
    ...planOf({ ...firstChoices(), ...gameChoices('gomoku'), system: 'knockout' }),
    ...{ size: null, clock: null, play_off_clock: null, break_seconds: 0, wait_seconds: 20 },
    ...{ starts_at: 1_900_000_012_345, tie_breaks: ['wins'] },
  };
  expect(planOf(choicesOf(plan), plan)).toEqual(plan);
});

test('the usual tie-breaks go on following the system', () => {
  const plan = { ...planOf(firstChoices()), game: 'othello', tie_breaks: ['brightwell', 'discs'] };
  expect(choicesOf(plan).tie_breaks).toBeNull();
});
