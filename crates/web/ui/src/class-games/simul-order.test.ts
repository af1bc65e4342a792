import { expect, test } from 'vitest';
import { snapshot } from '../games/snapshot.fixture';
import { roundFrom, waitsForGiver } from './simul-order';

function board(fields) {
  const table = snapshot({ class: { id: 'class', simul: 'teacher' }, to_act: 1, ...fields });
  table.seats[0].user = 'teacher';
  return table;
}

test('the round goes on from this board, and comes back to those before it', () => {
  const boards = ['a', 'b', 'c', 'd'].map((id) => ({ id }));
  expect(roundFrom(boards, 'c').map(({ id }) => id)).toEqual(['d', 'a', 'b']);
  expect(roundFrom(boards, 'gone')).toEqual(boards);
});

test('a pupil’s offer waits for the giver, though it is the pupil’s move', () => {
  const offered = (seat) => board({ offer: { what: 'draw', seat, step: 0 } });
  expect([0, 1].map((seat) => waitsForGiver(offered(seat), []))).toEqual([false, true]);
});

test('a board that the teacher has paused waits for nobody', () => {
  expect(waitsForGiver(board({ to_act: 0, pause: { cause: 'arbiter' } }), [])).toBe(false);
});

test('an ending waits until it has been seen', () => {
  const over = board({ result: { kind: 'draw' }, outcome: { winner: null } });
  expect([[], [over.id]].map((seen) => waitsForGiver(over, seen))).toEqual([true, false]);
});
