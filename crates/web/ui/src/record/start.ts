// What a record starts from.
import type { Colour, JudgeRequest, RecordView } from '../api/types';
import { usualStart } from '../editor/draft';
import { readPosition, writePosition } from '../editor/position-text';
import { GAME } from '../games/games';

/** Whether it starts from a position of its own. An empty board of any size is none. */
export function isSetUp({ game, start, board }: RecordView): boolean {
  return Object.keys(board.start).length > 0 && start !== writePosition(usualStart(game));
}

export function firstToMove({ game, start }: RecordView): Colour {
  return readPosition(start)?.turn ?? GAME[game].colours[0];
}

/** What the judge needs to know of the line that `moves` make from there. */
export function lineOf({ game, rule, fouls, start }: RecordView, moves: string[]): JudgeRequest {
  return { game, rule, ...(fouls && { fouls }), position: start, moves };
}
