// The questions that need a walk over a whole tree.
import { EMPTY_DIGEST, extendDigest } from './place';
import { ROOT, type Tree } from './tree';

/** Each node in depth-first order. `moves` leads to it, and is reused for the next. */
function* walk(tree: Tree): Generator<{ node: number; moves: readonly string[] }> {
  const moves: string[] = [];
  const unvisited = [{ node: ROOT, ply: 0 }];
  for (let next; (next = unvisited.pop());) {
    const { node, ply } = next;
    if (node !== ROOT) moves.splice(ply - 1, Infinity, tree.step(node).move);
    yield { node, moves };
    for (const child of tree.children(node).reverse())
      unvisited.push({ node: child, ply: ply + 1 });
  }
}

/** The line of `ply` moves that has `digest`. */
export function lineWithDigest(tree: Tree, ply: number, digest: number): string[] | undefined {
  const digests = [EMPTY_DIGEST];
  for (const { moves } of walk(tree)) {
    const { length } = moves;
    if (length > 0)
      digests[length] = extendDigest(digests[length - 1] ?? 0, moves[length - 1] ?? '');
    if (length === ply && digests[length] === digest) return [...moves];
  }
}

/** A line to its end, which begins with the first `shared` moves of the line before it. */
export interface Branch {
  shared: number;
  moves: string[];
}

/** The whole tree, its main line first. */
export function branchesOf(tree: Tree): Branch[] {
  const branches: Branch[] = [];
  let before = Infinity;
  for (const { node, moves } of walk(tree)) {
    if (node === ROOT) continue;
    if (moves.length <= before) branches.push({ shared: moves.length - 1, moves: [] });
    branches[branches.length - 1]?.moves.push(tree.step(node).move);
    before = moves.length;
  }
  return branches;
}

function notesAt(tree: Tree, node: number): string {
  return JSON.stringify([tree.comment(node), tree.marks(node)]);
}

/** The moves that lead to what `after` has and `before` has not, or to where it lacks something. */
export function firstChange(before: Tree, after: Tree): string[] | undefined {
  const earlier: (number | undefined)[] = [ROOT];
  let reordered: string[] | undefined;
  for (const { node, moves } of walk(after)) {
    const { length } = moves;
    if (length > 0)
      earlier[length] = before.child(earlier[length - 1] ?? ROOT, after.step(node).move);
    const twin = earlier[length];
    if (twin === undefined || notesAt(before, twin) !== notesAt(after, node)) return [...moves];
    const [old, now] = [before.children(twin), after.children(node)];
    if (old.length > now.length) return [...moves];
    if (old[0] && now[0] && before.step(old[0]).move !== after.step(now[0]).move)
      reordered ??= [...moves, after.step(now[0]).move];
  }
  return reordered;
}
