import { expect, test } from 'vitest';
import { language } from '../i18n/language.svelte';
import { styleLabel } from './labels';

const rights = { of_you: false, shared: true, can_download: true, can_delete: false };

function style(name: string, owner: string | null, games: number, index: number) {
  const keeping = owner ? { ...rights, owner, yours: owner === 'Me', with_games: false } : null;
  return { id: String(index), name, latin: null, games, keeping };
}

test('styles of one name are told apart by as little as it takes', () => {
  language.current = 'en';
  const listed = [
    ['Wang', null, 900],
    ['Wang', 'Me', 20],
    ['Wang', 'Me', 20],
    ['wang', 'Me', 35],
    ['Wang', 'Lan', 20],
    ['Li', 'Lan', 20],
  ] as const;
  const all = listed.map(([name, owner, games], index) => style(name, owner, games, index));
  expect(all.map((it) => styleLabel(it, all))).toEqual([
    'Wang',
    'Wang (Yours · 20 games · #2)',
    'Wang (Yours · 20 games · #1)',
    'wang (Yours · 35 games)',
    'Wang (Kept by Lan)',
    'Li',
  ]);
});
