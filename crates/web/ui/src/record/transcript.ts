// The moves that stand on the board, as text that other programs and the import can read.
import type { GameKind, RecordView } from '../api/types';
import { usualStart } from '../editor/draft';
import { writePosition } from '../editor/position-text';
import type { NotationName } from '../settings/preferences.svelte';
import { scoreSheet, type Line } from '../table/score-sheet';

const MOVES_TEXT: Record<GameKind, (line: Line, notation: NotationName) => string> = {
  xiangqi: (line, notation) =>
    scoreSheet(line, notation)
      .map(({ number, text }) => (number ? `${number}. ${text}` : text))
      .join(' '),
  gomoku: ({ moves }) => moves.join(' '),
  othello: ({ moves }) => moves.filter((move) => move !== 'pass').join(''),
};

/** A start that is not the usual one goes above the moves, which mean nothing without it. */
export function transcript(line: Line & Pick<RecordView, 'start'>, notation: NotationName): string {
  const usual = line.start === writePosition(usualStart(line.game));
  return [usual ? '' : line.start, MOVES_TEXT[line.game](line, notation)]
    .filter(Boolean)
    .join('\n');
}
