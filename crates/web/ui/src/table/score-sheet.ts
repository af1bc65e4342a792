// Writes a game's moves for the move list and for screen readers.
import type { Ply, Snapshot } from '../api/types';
import { GAME } from '../games/games';
import { gameWords } from '../games/words';
import type { NotationName } from '../settings/preferences.svelte';
import { words } from './words';

export type Line = Pick<Snapshot, 'game' | 'moves' | 'plies'>;

/** What an imitated player's own games say of a move. */
export interface MoveMark {
  kind: 'followed' | 'departure';
  sign: string;
  note: string;
}

export interface Entry {
  /** How many plies stand on the board after this one. */
  count: number;
  /** Xiangqi numbers pairs of moves; the other games number each stone. */
  number: number | null;
  text: string;
  secondSide: boolean;
  /** In a record: whether it is off the main line, and whether it has a comment or alternatives. */
  aside?: boolean;
  annotated?: boolean;
  mark?: MoveMark;
}

export function plyText(
  move: string,
  ply: Pick<Ply, 'notation'> | undefined,
  notation: NotationName,
): string {
  if (move === 'pass') return words().passed;
  return (notation !== 'iccs' && ply?.notation?.[notation]) || move;
}

export function moveText(line: Line, index: number, notation: NotationName): string {
  return plyText(line.moves[index] ?? '', line.plies[index], notation);
}

export function scoreSheet(line: Line, notation: NotationName): Entry[] {
  let pairs = 0;
  return line.plies.map(({ side }, index) => {
    const secondSide = side === GAME[line.game].colours[1];
    const pair = !secondSide || index === 0 ? ++pairs : null;
    const number = GAME[line.game].hasNotations ? pair : index + 1;
    return { count: index + 1, number, text: moveText(line, index, notation), secondSide };
  });
}

/** The latest move in words, with the forced pass that followed it. */
export function announcement(line: Line, notation: NotationName): string {
  const latest = GAME[line.game].passes === 'forced' && endsInPass(line) ? 2 : 1;
  const said = line.plies.map(
    ({ side }, index) => `${gameWords().colours[side]} ${moveText(line, index, notation)}`,
  );
  return said.slice(-latest).join(', ');
}

export function endsInPass(line: Line): boolean {
  return line.moves[line.moves.length - 1] === 'pass';
}
