import { describe, expect, test } from 'vitest';
import { Grid } from './grid';
import { carried, choose, drag, EMPTY_HAND, press, release } from './gestures';
import { SAMPLES, XIANGQI_START } from './samples';

/** Plays strokes, each a list of squares or points: down on the first, up on the last. */
function play(context, ...strokes) {
  let hand = EMPTY_HAND;
  const moves = [];
  for (const stroke of strokes) {
    const points = [stroke].flat().map((at) => (at.length ? context.grid.centre(at) : at));
    hand = press(hand, context, points[0]);
    for (const point of points) hand = drag(hand, context, point);
    const { move, ...after } = release(hand, context, points[points.length - 1]);
    if (move) moves.push(move);
    hand = after;
  }
  return { moves, held: hand.held };
}

describe('with pieces', () => {
  const grid = new Grid('xiangqi', SAMPLES.xiangqi.size);
  const context = { grid, cells: XIANGQI_START, mover: 'red', confirms: false };
  const made = (move) => ({ moves: [move], held: null });

  test('two taps, a drag and two keys make the same move', () => {
    expect(play(context, 'h2', 'e2')).toEqual(made('h2e2'));
    expect(play(context, ['h2', 'e2'])).toEqual(made('h2e2'));
    expect(choose(choose(EMPTY_HAND, context, 'h2'), context, 'e2').move).toBe('h2e2');
  });

  test('an illegal move is still asked for, so that the refusal can say why', () => {
    expect(play(context, 'b0', 'd1')).toEqual(made('b0d1'));
  });

  test('a premove may aim at a piece of our own, to take back there', () => {
    const planning = { ...context, plans: true };
    expect(play(planning, 'a0', 'b0')).toEqual(made('a0b0'));
    expect(play(planning, ['a0', 'b0'])).toEqual(made('a0b0'));
    expect(play(planning, 'a0', 'a0')).toEqual({ moves: [], held: null });
  });

  test('a second tap puts a piece down, and a tap on another takes that one', () => {
    expect(play(context, 'h2', 'h2')).toEqual({ moves: [], held: null });
    expect(play(context, 'h2', 'b2')).toEqual({ moves: [], held: 'b2' });
  });

  test("the opponent's pieces can be taken but not picked up", () => {
    expect(play(context, ['h9', 'g7'], 'h9')).toEqual({ moves: [], held: null });
    expect(play(context, 'h2', 'h9')).toEqual(made('h2h9'));
  });

  test('a piece dropped at home, on a friend or off the board makes no move', () => {
    expect(play(context, ['h2', 'e2', 'h2'])).toEqual({ moves: [], held: 'h2' });
    expect(play(context, ['h2', 'b2'])).toEqual({ moves: [], held: 'h2' });
    expect(play(context, ['h2', { x: 2000, y: 0 }])).toEqual({ moves: [], held: null });
  });

  test('a drag that starts on an empty point carries nothing', () => {
    const down = press({ held: 'h2', press: null }, context, grid.centre('e4'));
    expect(carried(drag(down, context, grid.centre('e2')), context)).toBeNull();
    expect(play(context, 'h2', ['e4', 'e2'])).toEqual({ moves: [], held: 'h2' });
  });
});

describe('with stones', () => {
  const grid = new Grid('gomoku', SAMPLES.gomoku.size);
  const mouse = { grid, cells: { a1: 'X' }, mover: 'white', confirms: false };
  const finger = { ...mouse, confirms: true };

  test('a click plays, unless it slides off first', () => {
    expect(play(mouse, 'h8').moves).toEqual(['h8']);
    expect(play(mouse, ['h8', 'j8']).moves).toEqual([]);
  });

  test('a tap previews and a second tap confirms', () => {
    expect(play(finger, 'h8')).toEqual({ moves: [], held: 'h8' });
    expect(play(finger, 'h8', 'h8')).toEqual({ moves: ['h8'], held: null });
  });

  test('a second tap that is a little off confirms, but one on the next point moves there', () => {
    const { x, y } = grid.centre('h8');
    expect(play(finger, 'h8', { x: x + 65, y }).moves).toEqual(['h8']);
    expect(play(finger, 'h8', 'i8')).toEqual({ moves: [], held: 'i8' });
  });

  test('no tap removes the preview', () => {
    expect(play(finger, 'h8', 'a1', { x: -110, y: 0 })).toEqual({ moves: [], held: 'h8' });
  });

  test('sliding moves the preview without playing it', () => {
    expect(play(finger, 'h8', ['h8', 'j9'])).toEqual({ moves: [], held: 'j9' });
  });
});
