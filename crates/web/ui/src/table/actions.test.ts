import { expect, test } from 'vitest';
import { snapshot } from '../games/snapshot.fixture';
import { language } from '../i18n/language.svelte';
import { mainActions } from './actions';

test('Keep and Swap have the same places for either colour', () => {
  language.current = 'en';
  const phase = { kind: 'choose', choices: ['black', 'white'] };
  const labels = (seat) =>
    mainActions(snapshot({ phase, you: [seat], to_act: seat })).map(({ label }) => label);
  expect(labels(0)).toEqual(['Keep Black', 'Swap']);
  expect(labels(1)).toEqual(['Keep White', 'Swap']);
});
