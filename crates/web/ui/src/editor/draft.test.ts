import { expect, test } from 'vitest';
import { SAMPLES } from '../board/samples';
import { GAME, GAMES } from '../games/games';
import { cleared, resized, touched, usualStart } from './draft';
import { readPosition, writePosition } from './position-text';

const FEN = 'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1';
const DISCS = `${'-'.repeat(27)}OX------XO${'-'.repeat(27)} X`;

test('the usual starts are written as the club writes them', () => {
  expect(GAMES.map((game) => writePosition(usualStart(game)))).toEqual([FEN, '15:::b', DISCS]);
});

test.each(GAMES)('a position of %s reads back from its text', (game) => {
  for (const turn of GAME[game].colours) {
    const draft = { ...usualStart(game), cells: SAMPLES[game].cells, turn };
    expect(readPosition(writePosition(draft))).toEqual(draft);
  }
});

test('a position is read as other programs write it', () => {
  const otherLetters = FEN.replace('rnbakabnr', 'rheakaehr').replace(' w', ' r');
  for (const text of [`[FEN "${FEN}"]`, `position fen ${FEN}`, `FEN：${FEN}\r\n`, otherLetters])
    expect(readPosition(text), text).toEqual(usualStart('xiangqi'));
  expect(readPosition(`${DISCS.replace(/-/g, '.')}; d3:+0;`)).toEqual(usualStart('othello'));
});

test('an unsound position is read, and a malformed one is not', () => {
  expect(readPosition('9/9/9/9/4K4/9/9/9/9/9 b')?.cells).toEqual({ e5: 'K' });
  const malformed = ['', 'hello', FEN.slice(1), `9/${FEN}`, '15:h8:h8:b', '9:j1::b', '99:::b'];
  for (const text of [...malformed, DISCS.slice(1)]) expect(readPosition(text), text).toBeNull();
});

test('a second touch takes back the first', () => {
  for (const [game, brush] of [
    ['xiangqi', 'R'],
    ['gomoku', 'alternate'],
    ['othello', 'O'],
  ] as const) {
    const once = touched(usualStart(game), brush, 'b4');
    expect(once.cells.b4).toBeDefined();
    expect(touched(once, brush, 'b4')).toEqual(usualStart(game));
  }
});

test('a general is moved, not doubled', () => {
  expect(touched(cleared(usualStart('xiangqi')), 'K', 'f1').cells).toEqual({ f1: 'K', e9: 'k' });
});

test('stones keep their places about the centre when the board shrinks', () => {
  const draft = { ...usualStart('gomoku'), cells: { h8: 'X', i9: 'O', a1: 'X', o15: 'O' } };
  expect(resized(draft, 9).cells).toEqual({ e5: 'X', f6: 'O' });
});
