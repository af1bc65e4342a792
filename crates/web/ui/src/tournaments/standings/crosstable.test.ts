import { beforeEach, expect, test } from 'vitest';
import { language } from '../../i18n/language.svelte';
import { Field } from '../field';
import { figure } from '../naming';
import { board, entrant, round, tournament } from '../tournament.fixture';
import { crosstable } from './crosstable';
import { bracketOf, thirdPlaceOf } from './matches';

beforeEach(() => (language.current = 'zh'));

const standings = [
  [2, 0, 0],
  [0, 2, 0],
  [2, 0, 0],
].map((scores, index) => entrant(index + 1, { scores }));
const rounds = [
  round(1, [board(1, 2, '1-0'), board(3, null)]),
  round(2, [board(2, 1, '+/-')]),
  round(3, [board(3, 1)]),
];

function rows(system) {
  const { cells } = crosstable(new Field(tournament({ system, standings, rounds })));
  return standings.map((it) =>
    cells(it).map(({ score, detail = '' }) => `${score} ${detail}`.trim()),
  );
}

test('a crosstable tells games, forfeits, byes, missed rounds and open games apart', () => {
  expect(rows('swiss')).toEqual([
    ['2 2先', '0* 2后', '3后'],
    ['0 1后', '2* 1先', '–'],
    ['2 轮空', '–', '1先'],
  ]);
});

test('a round robin has a column for each opponent', () => {
  expect(rows('round_robin')[0]).toEqual(['╲', '2 0*', '']);
});

test('halves and quarters are written as fractions, and other figures to two places', () => {
  expect([0.5, 3.5, 4, 7.25, 0.1 + 0.2].map(figure)).toEqual(['½', '3½', '4', '7¼', '0.3']);
});

test('a bracket scores each match with its play-off, and keeps the third place apart', () => {
  const knockout = tournament({
    bracket: [[1, 4, 2, 3], [1, 3], [null]],
    rounds: [
      round(1, [board(1, 4, '1-0'), board(3, 2, '1/2-1/2', '1-0')]),
      round(2, [board(1, 3), board(2, 4, '0-1')]),
    ],
    standings: [entrant(4, { rank: 3 })],
  });
  const written = (match) =>
    match.map((it) => `${it.player}:${it.score}${it.isThrough ? '!' : ''}`).join(' ');
  expect(bracketOf(knockout).map((it) => it.map(written))).toEqual([
    ['1:2! 4:0', '2:1 3:3!'],
    ['1: 3:'],
  ]);
  expect(written(thirdPlaceOf(knockout))).toBe('2:0 4:2!');
});
