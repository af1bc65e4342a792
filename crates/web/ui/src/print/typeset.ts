// Sets a record as a book does: runs of moves, comments, variations, and diagrams between them.
import type { Cells, Colour, RecordMark, RecordMove, RecordView } from '../api/types';
import { withChanges } from '../board/cells';
import { GAME } from '../games/games';
import { countDiscs } from '../games/position';
import { gameWords } from '../games/words';
import { firstToMove, isSetUp } from '../record/start';
import { ROOT, Tree } from '../record/tree';
import type { NotationName } from '../settings/preferences.svelte';
import { plyText } from '../table/score-sheet';
import { words } from './words';

export const DIAGRAMS = ['fewer', 'usual', 'more', 'only'] as const;
export const INTERVALS = [5, 10, 20] as const;

/** An opening book may mark thousands of positions in its variations. */
const MOST_VARIATION_DIAGRAMS = 50;

export interface Choices {
  diagrams: (typeof DIAGRAMS)[number];
  /** With `more`: the moves, as they are numbered, from one diagram to the next. */
  every: (typeof INTERVALS)[number];
  variations: boolean;
}

export interface Figure {
  cells: Cells;
  numbers: Record<string, number>;
  marks: RecordMark[];
  last: string | null;
  caption: string;
}

export interface Paragraph {
  /** 0 for the main line, and one more for each variation that it lies in. */
  depth: number;
  /** Each with its number, where it needs one. */
  moves: string[];
  comment: string;
  figure?: Figure;
}

/** A node, and what the moves that lead to it have made of the board. */
interface Reached {
  node: number;
  step: RecordMove | null;
  number: number;
  cells: Cells;
  /** By square, the stones and discs as they were put down, and the numbers of their moves. */
  placed: Cells;
  numbers: Record<string, number>;
}

class Typesetter {
  private readonly tree: Tree;
  private readonly start: Reached;
  private variationDiagrams = 0;

  constructor(
    private readonly record: RecordView,
    private readonly choices: Choices,
    private readonly notation: NotationName,
  ) {
    const cells = record.board.start;
    this.tree = new Tree(record.tree);
    this.start = { node: ROOT, step: null, number: 0, cells, placed: cells, numbers: {} };
  }

  private get game() {
    return GAME[this.record.game];
  }

  /** A problem's start. A whole game has none to show, so it gives its end. */
  question(): Figure {
    if (isSetUp(this.record)) return this.figure(this.start);
    const nodes = this.tree.line([]).slice(1);
    return this.figure(nodes.reduce((at, node) => this.advance(at, node), this.start));
  }

  /** Variations may nest deeper than calls can, so the lines that wait are kept on a stack. */
  paragraphs(): Paragraph[] {
    const { tree, start } = this;
    const preface: Paragraph = { depth: 0, moves: [], comment: tree.comment(ROOT) };
    const showsStart = isSetUp(this.record) || tree.marks(ROOT).length > 0;
    if (showsStart && this.choices.diagrams !== 'only') preface.figure = this.figure(start);
    const paragraphs = [preface];
    const [first] = tree.children(ROOT);
    const waiting = first ? [{ before: start, node: first, depth: 0 }] : [];
    for (let line; (line = waiting.pop());) {
      const { depth } = line;
      const paragraph: Paragraph = { depth, moves: [], comment: '' };
      paragraphs.push(paragraph);
      for (let { before, node } = line; ;) {
        const at = this.advance(before, node);
        const [next] = tree.children(node);
        const others = this.alternatives(before.node, node);
        paragraph.moves.push(this.moveText(at, paragraph.moves.length === 0));
        paragraph.comment = tree.comment(node);
        if (this.wantsDiagram(at, depth, next)) paragraph.figure = this.figure(at);
        if (next && !paragraph.comment && !paragraph.figure && others.length === 0) {
          [before, node] = [at, next];
          continue;
        }
        if (!next && depth === 0 && this.choices.diagrams !== 'only') this.close(paragraphs, at);
        if (next) waiting.push({ before: at, node: next, depth });
        for (const other of others.reverse())
          waiting.push({ before, node: other, depth: depth + 1 });
        break;
      }
    }
    return paragraphs;
  }

  private alternatives(parent: number, node: number): number[] {
    const [first, ...others] = this.tree.children(parent);
    return this.choices.variations && node === first ? others : [];
  }

  private advance(before: Reached, node: number): Reached {
    const step = this.tree.step(node);
    const number = before.number + Number(this.takesNumber(step, before));
    const cells = withChanges(before.cells, step.changes);
    const stone = !this.game.movesPieces && step.changes[step.move];
    if (!stone) return { ...before, node, step, number, cells };
    const placed = { ...before.placed, [step.move]: stone };
    return {
      node,
      step,
      number,
      cells,
      placed,
      numbers: { ...before.numbers, [step.move]: number },
    };
  }

  /** Books number Othello's moves from 1 to 60, whatever the passes. */
  private takesNumber(step: RecordMove, before: Reached): boolean {
    if (this.game.hasNotations) return !this.isReply(step) || before.node === ROOT;
    return !this.isForcedPass(step);
  }

  private isReply({ side }: RecordMove): boolean {
    return this.game.hasNotations && side === this.game.colours[1];
  }

  private isForcedPass({ move }: RecordMove): boolean {
    return move === 'pass' && this.game.passes === 'forced';
  }

  private moveText({ step, number }: Reached, standsFirst: boolean): string {
    if (!step) return '';
    const text = plyText(step.move, step, this.notation);
    if (this.isForcedPass(step)) return `(${text})`;
    if (!this.isReply(step)) return `${number}. ${text}`;
    return standsFirst ? `${number}… ${text}` : text;
  }

  private wantsDiagram(at: Reached, depth: number, next: number | undefined): boolean {
    const { diagrams, every } = this.choices;
    if (diagrams === 'fewer' || diagrams === 'only') return false;
    const isMarked = this.tree.marks(at.node).length > 0;
    if (depth > 0) return isMarked && ++this.variationDiagrams <= MOST_VARIATION_DIAGRAMS;
    const isCommented = this.tree.comment(at.node) !== '';
    // Where stones bear their numbers, the last diagram shows what any comment speaks of.
    if (diagrams === 'usual') return isMarked || (isCommented && this.game.movesPieces);
    const endsNumber = next !== undefined && this.takesNumber(this.tree.step(next), at);
    return isMarked || isCommented || (endsNumber && at.number % every === 0);
  }

  /** Discs turn over, so their last diagram shows each as it was put down. */
  private close(paragraphs: Paragraph[], end: Reached): void {
    const last = paragraphs[paragraphs.length - 1];
    if (!this.game.hasDiscs && last) {
      last.figure = this.figure(end);
      return;
    }
    const count = (side: Colour) => `${gameWords().colours[side]} ${countDiscs(end.cells, side)}`;
    const caption = [words().allMoves, ...this.game.colours.map(count)].join(' · ');
    const figure = { cells: end.placed, numbers: end.numbers, marks: [], last: null, caption };
    paragraphs.push({ depth: 0, moves: [], comment: '', figure });
  }

  private figure(at: Reached): Figure {
    return {
      cells: at.cells,
      numbers: this.game.numbersStones ? at.numbers : {},
      marks: this.tree.marks(at.node),
      last: at.step?.move ?? null,
      caption: at.step
        ? words().after(this.moveText(at, true))
        : words().toMove(gameWords().colours[firstToMove(this.record)]),
    };
  }
}

export function typeset(record: RecordView, choices: Choices, notation: NotationName): Paragraph[] {
  return new Typesetter(record, choices, notation).paragraphs();
}

/** The one diagram that a worksheet has of a record. */
export function questionOf(record: RecordView, choices: Choices, notation: NotationName): Figure {
  return new Typesetter(record, choices, notation).question();
}
