// A record's moves as a tree to walk. Nothing here visits more than one line and its forks, but for
// the single pass that links the nodes.
import type { RecordMark, RecordMove, RecordTree } from '../api/types';

export const ROOT = 0;

/** Moves that were tried on the board, and the moves from the start that lead to them. */
export interface UnsavedLine {
  after: string[];
  steps: RecordMove[];
  /**
   * `played` is stored with the next change. The others only when they are kept: `shown` is a line
   * that analysis, a review or the explorer offered, and `explored` was played on from one.
   */
  kind: 'played' | 'shown' | 'explored';
}

export class Tree {
  private readonly added: RecordMove[] = [];
  /** By node. No node leads to the root, so it stands for none. */
  private readonly firstChild: number[];
  private readonly nextSibling: number[];

  constructor(
    private readonly stored: RecordTree,
    unsavedLines: UnsavedLine[] = [],
  ) {
    this.firstChild = stored.parents.map(() => ROOT);
    this.nextSibling = stored.parents.map(() => ROOT);
    for (let node = stored.parents.length - 1; node > ROOT; node--) {
      const parent = stored.parents[node] ?? ROOT;
      this.nextSibling[node] = this.firstChild[parent] ?? ROOT;
      this.firstChild[parent] = node;
    }
    for (const unsavedLine of unsavedLines) this.graft(unsavedLine);
  }

  /** Whether the record itself holds `node`, and not only an unsaved line. */
  isStored(node: number): boolean {
    return node < this.stored.parents.length;
  }

  /** The move that leads to `node`, which is not the root. */
  step(node: number): RecordMove {
    const { parents, steps, moves } = this.stored;
    const step = this.isStored(node) ? moves[steps[node] ?? 0] : this.added[node - parents.length];
    if (!step || node === ROOT) throw new RangeError(`No move leads to node ${node}`);
    return step;
  }

  comment(node: number): string {
    return this.stored.comments[node] ?? '';
  }

  marks(node: number): RecordMark[] {
    return this.stored.marks[node] ?? [];
  }

  /** The first of them continues the line. */
  children(node: number): number[] {
    const children = [];
    for (let child = this.firstChild[node]; child; child = this.nextSibling[child])
      children.push(child);
    return children;
  }

  child(node: number, move: string): number | undefined {
    return this.children(node).find((child) => this.step(child).move === move);
  }

  /** The node that `moves` lead to from the start. */
  find(moves: string[]): number | undefined {
    let node: number | undefined = ROOT;
    for (const move of moves) node = node === undefined ? node : this.child(node, move);
    return node;
  }

  /** The nodes from the root to an end, taking the move that `choices` has for a ply where it can. */
  line(choices: readonly (string | undefined)[]): number[] {
    const line = [ROOT];
    let obeying = true;
    for (let node = ROOT, next; (next = this.firstChild[node]); line.push(node)) {
      const choice = choices[line.length - 1];
      const chosen: number | undefined = obeying && choice ? this.child(node, choice) : next;
      obeying &&= chosen !== undefined;
      node = chosen ?? next;
    }
    return line;
  }

  /** The plies at which `line` leaves the first choice, counted from 1. */
  departures(line: number[]): number[] {
    return line.flatMap((node, ply) =>
      ply > 0 && this.firstChild[line[ply - 1] ?? ROOT] !== node ? ply : [],
    );
  }

  private graft({ after, steps }: UnsavedLine): void {
    let node = this.find(after);
    if (node === undefined) return;
    for (const step of steps) node = this.child(node, step.move) ?? this.append(node, step);
  }

  private append(parent: number, step: RecordMove): number {
    const node = this.firstChild.length;
    const youngest = this.children(parent).pop();
    if (youngest) this.nextSibling[youngest] = node;
    else this.firstChild[parent] = node;
    this.firstChild.push(ROOT);
    this.nextSibling.push(ROOT);
    this.added.push(step);
    return node;
  }
}
