// A draft as the text that players exchange. Unlike the club, it reads unsound positions, to be mended.
import type { Cells, GameKind } from '../api/types';
import { Grid } from '../board/grid';
import { GAME } from '../games/games';
import { SIZES } from '../new-game/setup';
import { oneOf } from '../settings/stored';
import { BRUSHES, usualStart, type Draft } from './draft';

/** In reading order, which is also the order of a FEN and of an Othello diagram. */
function squaresIn({ game, size }: Draft): string[] {
  return new Grid(game, size).squares;
}

function lettersOf(draft: Draft): string {
  return squaresIn(draft)
    .map((square) => draft.cells[square] ?? '-')
    .join('');
}

/** `first` says that the first side is to move. */
const WRITERS: Record<GameKind, (draft: Draft, first: boolean) => string> = {
  xiangqi(draft, first) {
    const ranks = lettersOf(draft).replace(/.{9}(?=.)/g, '$&/');
    return `${ranks.replace(/-+/g, (gap) => String(gap.length))} ${first ? 'w' : 'b'} - - 0 1`;
  },
  gomoku(draft, first) {
    const stones = (holds: string) => squaresIn(draft).filter((at) => draft.cells[at] === holds);
    return `${draft.size.files}:${stones('X').join()}:${stones('O').join()}:${first ? 'b' : 'w'}`;
  },
  othello: (draft, first) => `${lettersOf(draft)} ${first ? 'X' : 'O'}`,
};

export function writePosition(draft: Draft): string {
  return WRITERS[draft.game](draft, draft.turn === GAME[draft.game].colours[0]);
}

/** The game is told by the form of the text. Null if it has the form of none. */
export function readPosition(text: string): Draft | null {
  const plain = text.normalize('NFKC').trim();
  return readFen(plain) ?? readStones(plain) ?? readDiscs(plain);
}

/** What stands on the board, as a search for a part of the board has it: `Nc7 ke9`. */
export function writePieces({ cells }: Draft): string {
  return Object.entries(cells)
    .map(([square, holds]) => holds + square)
    .join(' ');
}

/** Puts such pieces on an empty board. Whatever is no piece on a point of it is left out. */
export function withPieces(draft: Draft, text: string): Draft {
  const room = new Set(squaresIn(draft));
  const spots = text.split(/[ ,]/).map((it) => [it.slice(1).toLowerCase(), it.charAt(0)] as const);
  const sound = spots.filter(([at, holds]) => room.has(at) && BRUSHES[draft.game].includes(holds));
  return { ...draft, cells: Object.fromEntries(sound) };
}

/** The position and rule that the editor's address names. */
export function readAddress(search: string): Draft {
  const query = new URLSearchParams(search);
  const named = readPosition(query.get('position') ?? '') ?? usualStart('xiangqi');
  return { ...named, rule: oneOf(query.get('rule'), GAME[named.game].rules, named.rule) };
}

function filled(game: GameKind, letters: string, second: boolean): Draft {
  const start = usualStart(game);
  const pairs = squaresIn(start).map((square, index) => [square, letters.charAt(index)] as const);
  const cells = Object.fromEntries(pairs.filter(([, holds]) => holds !== '-'));
  return { ...start, cells, turn: GAME[game].colours[second ? 1 : 0] };
}

/** Some programs write the horse as H and the elephant as E. */
const OTHER_LETTERS: Cells = { H: 'N', h: 'n', E: 'B', e: 'b' };

function readFen(text: string): Draft | null {
  const [, board, side] =
    /(?:^|[\s":=])((?:\w{1,9}\/){9}\w{1,9})(?![\w/])\s*(b\b)?/i.exec(text) ?? [];
  const ranks = board
    ?.replace(/[he]/gi, (letter) => OTHER_LETTERS[letter] ?? letter)
    .replace(/[1-9]/g, (gap) => '-'.repeat(Number(gap)))
    .split('/');
  if (!ranks?.every((rank) => /^[-kabnrcp]{9}$/i.test(rank))) return null;
  return filled('xiangqi', ranks.join(''), side !== undefined);
}

function readStones(text: string): Draft | null {
  const [, lines, black = '', white = '', side] =
    /^(\d+)\s*:([^:]*):([^:]*):\s*([bw])$/.exec(text.toLowerCase()) ?? [];
  if (!SIZES.includes(Number(lines))) return null;
  const draft = { ...usualStart('gomoku'), size: { files: Number(lines), ranks: Number(lines) } };
  const vacant = new Set(squaresIn(draft));
  const cells: Cells = {};
  for (const [holds, list] of Object.entries({ X: black, O: white })) {
    for (const square of list.match(/[^\s,-]+/g) ?? []) {
      if (!vacant.delete(square)) return null;
      cells[square] = holds;
    }
  }
  return { ...draft, cells, turn: side === 'b' ? 'black' : 'white' };
}

function readDiscs(text: string): Draft | null {
  const letters = text
    .toUpperCase()
    .replace(/\s|;.*/gs, '')
    .replace(/\*/g, 'X')
    .replace(/\./g, '-');
  return /^[-XO]{64}[XO]$/.test(letters) ? filled('othello', letters, letters.endsWith('O')) : null;
}
