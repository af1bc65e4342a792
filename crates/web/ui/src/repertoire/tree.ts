// A repertoire's moves as a tree, and the runs of moves in which it is read.
import type { GameKind, LineStep, OpeningTitle, RepertoireMove } from '../api/types';
import { GAME } from '../games/games';
import { stepText } from '../study/notation';

/** How many moves are on show before branches are folded. */
const UNFOLDED_MOVES = 120;
/** What has just been added is due at once, even if our clock is a little slow. */
const CLOCK_SLACK_MS = 10 * 60_000;

export interface Node {
  /** Null at the start. */
  move: RepertoireMove | null;
  /** From the start, this move included. */
  moves: string[];
  parent: Node | null;
  children: Node[];
  isDue: boolean;
  /** How many moves follow, in all its branches, and whether one of those is due. */
  following: number;
  leadsToDue: boolean;
}

export function growTree(moves: RepertoireMove[], now: number): Node {
  const bare = () => ({ children: [], following: 0, leadsToDue: false });
  const start: Node = { ...bare(), move: null, moves: [], parent: null, isDue: false };
  const nodes: Node[] = [];
  for (const move of moves) {
    const parent = nodes[move.parent ?? -1] ?? start;
    const isDue = (move.due_at ?? Infinity) <= now + CLOCK_SLACK_MS;
    const node = { ...bare(), move, moves: [...parent.moves, move.step.move], parent, isDue };
    parent.children.push(node);
    nodes.push(node);
  }
  for (const { parent, following, isDue, leadsToDue } of nodes.reverse()) {
    if (!parent) continue;
    parent.following += following + 1;
    parent.leadsToDue ||= isDue || leadsToDue;
  }
  // The line that has been studied most reads first.
  for (const { children } of [start, ...nodes]) children.sort((a, b) => b.following - a.following);
  return start;
}

/** Where `moves` lead, or as far along them as the tree goes. */
export function follow(start: Node, moves: string[]): Node {
  let node = start;
  for (const move of moves) {
    const next = node.children.find((child) => child.move?.step.move === move);
    if (!next) break;
    node = next;
  }
  return node;
}

/** `first` and the moves after it, up to a fork or the line's end, which is `last`. */
export function runFrom(first: Node): { nodes: Node[]; last: Node } {
  const nodes = [first];
  let last = first;
  while (last.children.length === 1 && last.children[0]) nodes.push((last = last.children[0]));
  return { nodes, last };
}

/** Each name refines the one before, so a run needs only its last. */
export function lastOpening(nodes: Node[]): OpeningTitle | undefined {
  return nodes.flatMap(({ move }) => move?.opening ?? []).pop();
}

/** The moves through `node` and on to the end of its first branch. */
export function lineThrough(node: Node): string[] {
  return node.children[0] ? lineThrough(node.children[0]) : node.moves;
}

/** The forks that are open at first: the shallowest, for as long as the whole stays short. */
export function openForks(start: Node): Node[] {
  const [forks, open] = [[start], [] as Node[]];
  let shown = 0;
  for (const fork of forks) {
    const runs = fork.children.map(runFrom);
    shown += runs.reduce((sum, { nodes }) => sum + nodes.length, 0);
    if (shown > UNFOLDED_MOVES && fork !== start) break;
    open.push(fork);
    forks.push(...runs.map(({ last }) => last));
  }
  return open;
}

/** The number of the move at `ply`, from 1. A pair's second move has one only if it `leads`. */
export function moveNumber(game: GameKind, ply: number, leads = true): string {
  if (!GAME[game].hasNotations) return `${ply}.`;
  if (ply % 2 === 1) return `${(ply + 1) / 2}.`;
  return leads ? `${ply / 2}…` : '';
}

export function numbered(game: GameKind, ply: number, step: LineStep): string {
  return `${moveNumber(game, ply)} ${stepText(step)}`;
}
