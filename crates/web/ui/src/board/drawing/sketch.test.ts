import { expect, test } from 'vitest';
import type { RecordMark } from '../../api/types';
import { Grid, type Point } from '../grid';
import { BLANK, drag, FIRST_PEN, MOUSE_PEN, press, release, tap, type Pen } from './sketch';
import { clearing, toggling, withStroke } from './strokes';

const grid = new Grid('xiangqi', { files: 9, ranks: 10 });
const ARROW: RecordMark = { shape: 'arrow', at: 'h2', to: 'e2' };
const CIRCLE: RecordMark = { shape: 'circle', at: 'h2' };
const label = (at: string, text: string): RecordMark => ({ shape: 'label', at, text });

function dragged(pen: Pen, from: Point, to: Point) {
  return release(drag(press(BLANK, pen, from), to), grid, []).mark;
}

test('a drag draws an arrow with any pen, and a click of the right button a circle', () => {
  for (const pen of [FIRST_PEN, MOUSE_PEN])
    expect(dragged(pen, grid.centre('h2'), grid.centre('e2'))).toEqual(ARROW);
  expect(dragged(MOUSE_PEN, grid.centre('h2'), grid.centre('h2'))).toEqual(CIRCLE);
});

test('a finger that slips over the edge of its square has still tapped', () => {
  const { x, y } = grid.centre('h2');
  expect(dragged(MOUSE_PEN, { x: x - 40, y }, { x: x - 60, y })).toEqual(CIRCLE);
});

test('letting go off the board draws nothing', () => {
  expect(dragged(MOUSE_PEN, grid.centre('h2'), { x: -300, y: 0 })).toBeUndefined();
});

test('two taps draw an arrow, unless both are on one square', () => {
  const anchored = tap(BLANK, FIRST_PEN, [], 'h2');
  expect(tap(anchored, FIRST_PEN, [], 'e2')).toEqual({ ...BLANK, mark: ARROW });
  expect(tap(anchored, FIRST_PEN, [], 'h2')).toEqual(BLANK);
});

test('a label says what was typed, or else the first letter that is free', () => {
  const marks = [label('a0', 'A'), label('b0', 'C')];
  expect(tap(BLANK, { nib: 'label', text: ' ' }, marks, 'e4').mark).toEqual(label('e4', 'B'));
  expect(tap(BLANK, { nib: 'label', text: '要点' }, marks, 'e4').mark).toEqual(label('e4', '要点'));
});

test('the same gesture again erases, and leaves the other marks of its square', () => {
  const marks = [ARROW, CIRCLE, label('h2', 'A')];
  expect(withStroke(marks, toggling(marks, label('h2', 'B')))).toEqual([ARROW, CIRCLE]);
  expect(withStroke(marks, toggling(marks, { ...ARROW }))).toEqual(marks.slice(1));
});

test('a stroke can be applied twice, and spares what was drawn elsewhere meanwhile', () => {
  expect(withStroke([ARROW], toggling([], ARROW))).toEqual([ARROW]);
  expect(withStroke([ARROW, CIRCLE], clearing([ARROW]))).toEqual([CIRCLE]);
});
