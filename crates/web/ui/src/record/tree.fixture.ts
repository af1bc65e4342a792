// Small trees for tests, written as lines of Gomoku moves.
import type { RecordMove, RecordTree } from '../api/types';

export function stone(move: string): RecordMove {
  return { move, side: 'black', changes: { [move]: 'X' }, notation: null, check: null, five: [] };
}

/** Each line runs from the start, and the first is the main one. */
export function treeOf(...lines: string[]): RecordTree {
  const nodes = new Map<string, number>();
  const tree: RecordTree = { parents: [0], steps: [0], moves: [], comments: {}, marks: {} };
  for (const line of lines) {
    let parent = 0;
    for (const move of line.split(' ')) {
      const key = `${parent} ${move}`;
      if (!nodes.has(key)) {
        nodes.set(key, tree.parents.push(parent) - 1);
        tree.steps.push(tree.moves.push(stone(move)) - 1);
      }
      parent = nodes.get(key) ?? 0;
    }
  }
  return tree;
}
