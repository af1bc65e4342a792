/** A hand that draws on the board: turns taps, drags and keys into marks. */

import type { RecordMark } from '../../api/types';
import { TAP_SLOP } from '../gestures';
import { distance, type Grid, type Point } from '../grid';

export const NIBS = ['arrow', 'circle', 'label'] as const;

export interface Pen {
  /** What a tap draws. A drag draws an arrow with any of them. */
  nib: (typeof NIBS)[number];
  /** What a label says. Without it, labels are lettered. */
  text: string;
}

export const FIRST_PEN: Pen = { nib: 'arrow', text: '' };
/** What the right button of a mouse draws with. */
export const MOUSE_PEN: Pen = { nib: 'circle', text: '' };

export interface Sketch {
  /** The first of an arrow's two taps. */
  anchor: string | null;
  press: { pen: Pen; start: Point; at: Point } | null;
  /** What the last gesture finished. */
  mark?: RecordMark;
}

export const BLANK: Sketch = { anchor: null, press: null };

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

function nextLetter(marks: RecordMark[]): string {
  return LETTERS.find((letter) => !marks.some(({ text }) => text === letter)) ?? '?';
}

/** Acts on a square, whether a tap or a key chose it. */
export function tap({ anchor }: Sketch, pen: Pen, marks: RecordMark[], at: string): Sketch {
  if (pen.nib === 'circle') return { ...BLANK, mark: { shape: 'circle', at } };
  if (pen.nib === 'label')
    return { ...BLANK, mark: { shape: 'label', at, text: pen.text.trim() || nextLetter(marks) } };
  if (!anchor) return { ...BLANK, anchor: at };
  return anchor === at ? BLANK : { ...BLANK, mark: { shape: 'arrow', at: anchor, to: at } };
}

export function press({ anchor }: Sketch, pen: Pen, at: Point): Sketch {
  return { anchor, press: { pen, start: at, at } };
}

export function drag({ anchor, press }: Sketch, at: Point): Sketch {
  return { anchor, press: press && { ...press, at } };
}

/** The arrow that letting go now would draw. */
export function draggedArrow({ press }: Sketch, grid: Grid): RecordMark | null {
  if (!press || distance(press.start, press.at) <= TAP_SLOP) return null;
  const [at, to] = [grid.squareAt(press.start), grid.squareAt(press.at)];
  return at && to && at !== to ? { shape: 'arrow', at, to } : null;
}

/** Letting go off the board draws nothing. */
export function release(sketch: Sketch, grid: Grid, marks: RecordMark[]): Sketch {
  const { press } = sketch;
  const mark = draggedArrow(sketch, grid);
  if (mark) return { ...BLANK, mark };
  const square = press && grid.squareAt(press.at) && grid.squareAt(press.start);
  return square ? tap(sketch, press.pen, marks, square) : BLANK;
}
