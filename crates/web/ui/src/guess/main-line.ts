// The moves of a record that are there to be guessed.
import type { JudgeRequest, RecordMove, RecordView } from '../api/types';
import { EMPTY_DIGEST, extendDigest } from '../record/place';
import { lineOf } from '../record/start';
import { Tree } from '../record/tree';

export class MainLine {
  readonly plies: RecordMove[];
  readonly moves: string[];
  /** By the number of plies on the board. */
  readonly comments: string[];
  readonly digest: number;

  constructor(readonly record: RecordView) {
    const tree = new Tree(record.tree);
    const nodes = tree.line([]);
    this.plies = nodes.slice(1).map((node) => tree.step(node));
    this.moves = this.plies.map(({ move }) => move);
    this.comments = nodes.map((node) => tree.comment(node));
    this.digest = this.moves.reduce(extendDigest, EMPTY_DIGEST);
  }

  /** Its first `count` plies, and then the moves `tried`. */
  request(count: number, ...tried: string[]): JudgeRequest {
    return lineOf(this.record, [...this.moves.slice(0, count), ...tried]);
  }

  upTo(count: number) {
    const { game, board } = this.record;
    return { game, board, plies: this.plies.slice(0, count), moves: this.moves.slice(0, count) };
  }
}
