import { expect, test } from 'vitest';
import { withChanges } from './stored';

test('a tab that has missed another’s choices saves only its own', () => {
  const before = { theme: 'light', look: { wood: 'maple', pieces: 'simplified' } };
  const elsewhere = { theme: 'dark', look: { wood: 'jade' } };
  const after = { ...before, look: { wood: 'maple', pieces: 'pictures' } };
  expect(withChanges(elsewhere, before, after)).toEqual({
    theme: 'dark',
    look: { wood: 'jade', pieces: 'pictures' },
  });
});
