import { beforeEach, expect, test } from 'vitest';
import type { MoveReview, Variation, Worth } from '../api/types';
import { language } from '../i18n/language.svelte';
import { forFirstMover } from './evaluation';
import { chancesOf, nextMarked } from './graph';
import { markFor, reasonsText } from './reasons';
import { adviceOf, standing, worthText } from './score-text';

beforeEach(() => (language.current = 'en'));

function line(worth: Worth, moves: string, chances = 100): Variation {
  const steps = moves.split(' ').map((move) => ({ move, notation: null }));
  return { worth, chances, odds: { win: chances, draw: 0, loss: 100 - chances }, steps };
}

test('a mate is counted in the winner’s moves, whoever is to move', () => {
  const mate = (wins: boolean, plies: number) =>
    standing('xiangqi', 'black', line({ kind: 'forced', wins, plies }, 'a0a1', wins ? 100 : 0));
  expect([mate(true, 5), mate(false, 4)]).toEqual(['Black mates in 3', 'Red mates in 2']);
});

test('a forced line is numbered through a pass, in the colours of its players', () => {
  const forced = line({ kind: 'forced', wins: true, plies: 3 }, 'h8 pass i8');
  expect(adviceOf('gomoku', 'white', [forced]).stones).toEqual([
    { square: 'h8', colour: 'white', number: 1 },
    { square: 'i8', colour: 'white', number: 3 },
  ]);
});

test('every Othello square that is as good as the best is marked as best', () => {
  const lines = [4, 4, -2].map((lead, file) => line({ kind: 'discs', lead }, `${'abc'[file]}1`));
  const scores = adviceOf('othello', 'black', lines).scores ?? [];
  expect(scores.map(({ text, best }) => `${text} ${best}`)).toEqual([
    '+4 true',
    '+4 true',
    '−2 false',
  ]);
  expect(worthText('othello', { kind: 'estimate', score: -1 })).toBe('0.0');
});

test('the graph keeps to one side’s chances, and the next mistake goes round', () => {
  const moves = [
    { side: 'white', chances: 30, loss: 25, grade: 'blunder' },
    { side: 'black', chances: 72, loss: 0, grade: 'good' },
    { side: 'white', chances: 20, loss: 8, grade: 'inaccuracy' },
  ] as MoveReview[];
  expect(chancesOf('black', moves)).toEqual([45, 70, 72, 80]);
  expect([0, 1, 3].map((shown) => nextMarked(moves, 0, shown))).toEqual([1, 3, 1]);
  expect(nextMarked(moves, 10, 11)).toBe(13);
});

test('the heading has the viewpoint of the scores under it', () => {
  const odds = { win: 14, draw: 40, loss: 46 };
  const behind = { ...line({ kind: 'estimate', score: -133 }, 'a0a1', 34), odds };
  expect([standing('xiangqi', 'red', behind), worthText('xiangqi', behind.worth)]).toEqual([
    'Red 14% · draw 40% · Black 46%',
    '−133',
  ]);
  expect(forFirstMover('xiangqi', 'black', odds)).toEqual({ win: 46, draw: 40, loss: 14 });
});

test('a result from the tables names the winner, whoever is to move', () => {
  const told = (result: 'draw' | 'loss', chances: number) =>
    standing('xiangqi', 'black', line({ kind: 'exact', result }, 'a0a1', chances));
  expect([told('loss', 0), told('draw', 50)]).toEqual([
    'Red wins with perfect play',
    'A draw with perfect play',
  ]);
});

test('a sacrifice is brilliant, and a move with no proved fault is told by what it cost', () => {
  const move = { side: 'red', grade: 'good', why: [] } as unknown as MoveReview;
  expect([markFor(move), reasonsText(move)]).toEqual(['good', '']);
  expect(markFor({ ...move, why: [{ kind: 'sacrifice', piece: 'horse' }] })).toBe('brilliant');
  const reply = { move: 'h8', notation: null };
  expect(reasonsText({ ...move, why: [{ kind: 'chances_fall', from: 45, to: 30, reply }] })).toBe(
    'Chances fall from 45% to 30% after h8.',
  );
});
