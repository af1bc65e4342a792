import { expect, test } from 'vitest';
import type { PracticeView, PrecedentView } from '../api/types';
import { markAt, marksOf } from './marks';

const plies = (['red', 'black', 'red'] as const).map((side) => ({ side }));
const bare: PrecedentView = { move: 'h2e2', notation: null, games: null, out_of: null, cited: [] };
const cited = [
  { year: 1999, opponent: 'Lü Qin' },
  { year: 1980, opponent: null },
];
const known = { ...bare, games: 3, out_of: 4, cited };

function notes(changes: Partial<PracticeView>) {
  const style = { id: 'hu', name: 'Hu', latin: null };
  const view = { side: 'red', style, source: 'games', followed: [], departure: null } as const;
  return marksOf({ ...view, followed: [], ...changes }, plies, 'wxf');
}

test('a mark says how often, when and against whom, as far as that is known', () => {
  const followed = [known, bare].map((precedent, index) => ({ ply: 1 + 2 * index, precedent }));
  expect(notes({ followed }).map(({ note }) => note)).toEqual([
    'Hu played this here: 3 of 4 games; 1999 v. Lü Qin, 1980.',
    'Hu played this here.',
  ]);
});

test('a departure says whose move it was, and what was played there', () => {
  const note = (ply: number, instead: PrecedentView[], source: PracticeView['source'] = 'games') =>
    markAt(notes({ source, departure: { ply, instead } }), ply)?.note;
  expect(notes({ departure: { ply: 3, instead: [known] } })[0]?.lines).toEqual([
    'Here the game left Hu’s practice. Hu played: h2e2.',
    'h2e2: 3 of 4 games; 1999 v. Lü Qin.',
  ]);
  expect(note(2, [bare])).toContain('Opponents played: h2e2.');
  expect(note(2, [], 'withheld')).toBe('Here the game left Hu’s known openings.');
});
