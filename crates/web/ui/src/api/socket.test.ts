import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { snapshot } from '../games/snapshot.fixture';
import { ClubSocket } from './socket';

const MOVE = { type: 'move', move: 'h8', step: 0 };

class Wire {
  sent = [];
  send(text) {
    this.sent.push(JSON.parse(text));
  }
  close() {}
  say(message) {
    this.onmessage({ data: JSON.stringify(message) });
  }
}

function watching() {
  const wires = [];
  const seen = [];
  const onLost = vi.fn();
  const onTurnedAway = vi.fn();
  const dial = () => wires[wires.push(new Wire()) - 1];
  const socket = new ClubSocket({ dial, onLost, onTurnedAway });
  const stop = socket.watch('table', { onSnapshot: ({ seq }) => seen.push(seq) });
  wires[0].onopen();
  return { socket, wires, seen, onLost, onTurnedAway, stop };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('an older snapshot is dropped, and one of the same age is not', () => {
  const { wires, seen } = watching();
  for (const seq of [3, 2, 3, 4]) wires[0].say({ type: 'snapshot', snapshot: snapshot({ seq }) });
  expect(seen).toEqual([3, 3, 4]);
});

test('an update is laid over the snapshot that it follows, and after a gap a whole one is fetched', () => {
  const { socket, wires } = watching();
  const onSnapshot = vi.fn();
  socket.watch('table', { onSnapshot });
  const update = (follows, move) => ({
    type: 'update',
    update: {
      id: 'table',
      follows,
      seq: follows + 1,
      state: { status: 'over' },
      moves: [move],
      plies: [],
    },
  });
  wires[0].say({ type: 'snapshot', snapshot: snapshot({ seq: 3, moves: ['h8'] }) });
  wires[0].say(update(3, 'h9'));
  wires[0].sent = [];
  wires[0].say(update(5, 'a1'));
  expect(onSnapshot).toHaveBeenCalledTimes(2);
  expect(onSnapshot.mock.lastCall[0]).toMatchObject({
    seq: 4,
    moves: ['h8', 'h9'],
    status: 'over',
  });
  expect(wires[0].sent).toMatchObject([{ type: 'watch' }]);
});

test('a heartbeat that is ahead of us fetches the table again', () => {
  const { wires } = watching();
  wires[0].say({ type: 'snapshot', snapshot: snapshot({ seq: 3 }) });
  wires[0].say({ type: 'heartbeat', tables: { table: 3 } });
  expect(wires[0].sent).toHaveLength(1);
  wires[0].say({ type: 'heartbeat', tables: { table: 4 } });
  expect(wires[0].sent[1]).toEqual({ type: 'watch', table: 'table', updates: true });
});

test('after a break an unanswered move is sent again, and a resignation is not', async () => {
  const { socket, wires } = watching();
  const moved = socket.command('table', MOVE);
  const resigned = socket.command('table', { type: 'resign' });
  wires[0].onclose();
  await expect(resigned).rejects.toMatchObject({ code: 'offline' });

  vi.advanceTimersByTime(250);
  wires[1].onopen();
  expect(wires[1].sent.map((message) => message.command ?? message.type)).toEqual(['watch', MOVE]);
  wires[1].say({ type: 'reply', id: wires[1].sent[1].id, error: null });
  await expect(moved).resolves.toBeUndefined();
});

test('a refusal carries its code and its reason', async () => {
  const { socket, wires } = watching();
  const moved = socket.command('table', MOVE);
  const error = { code: 'illegal_move', message: 'taken', reason: 'occupied' };
  wires[0].say({ type: 'reply', id: wires[0].sent[1].id, error });
  await expect(moved).rejects.toMatchObject(error);
});

test('silence counts as a break', () => {
  const { wires, onLost } = watching();
  vi.advanceTimersByTime(12_250);
  expect(onLost).toHaveBeenLastCalledWith(true);
  expect(wires).toHaveLength(2);
});

test('waking replaces a socket that slept through a heartbeat, and keeps a lively one', () => {
  const { socket, wires } = watching();
  socket.wake();
  expect(wires).toHaveLength(1);
  vi.setSystemTime(Date.now() + 60_000);
  socket.wake();
  expect(wires).toHaveLength(2);
});

test('with nothing to watch a broken socket is left alone', () => {
  const { wires, stop } = watching();
  stop();
  wires[0].onclose();
  vi.advanceTimersByTime(60_000);
  expect(wires).toHaveLength(1);
});

test('a socket that attends always is mended with nothing to watch, and says so', () => {
  const { socket, wires, stop } = watching();
  const connected = vi.fn();
  socket.attend('always');
  socket.onConnect(connected);
  socket.enterHall();
  stop();
  wires[0].onclose();
  vi.advanceTimersByTime(250);
  wires[1].onopen();
  expect(wires[1].sent).toEqual([{ type: 'enter_hall', page: 0 }]);
  expect(connected).toHaveBeenCalledOnce();
});

test('a table is watched until its last watcher leaves', () => {
  const { socket, wires, seen, stop } = watching();
  const stopSecond = socket.watch('table', { onSnapshot: ({ seq }) => seen.push(-seq) });
  wires[0].say({ type: 'snapshot', snapshot: snapshot({ seq: 1 }) });
  stop();
  wires[0].say({ type: 'snapshot', snapshot: snapshot({ seq: 2 }) });
  stopSecond();
  expect(seen).toEqual([1, -1, -2]);
  expect(wires[0].sent.map(({ type }) => type)).toEqual(['watch', 'watch', 'unwatch']);
});

test('a dismissed socket waits before it returns, and a barred one stays away', () => {
  const { socket, wires, onTurnedAway } = watching();
  wires[0].say({ type: 'dismissed', error: { code: 'too_fast' } });
  vi.advanceTimersByTime(1_000);
  expect(wires).toHaveLength(1);
  vi.advanceTimersByTime(2_000);
  wires[1].onclose();
  expect(onTurnedAway).toHaveBeenCalledTimes(2);
  socket.attend('never');
  vi.advanceTimersByTime(60_000);
  expect(wires).toHaveLength(2);
});

test('an answer outlives a broken socket, and is sent again once the board is followed', () => {
  const { socket, wires, stop } = watching();
  stop();
  socket.follow('class');
  void socket.answer(7, 'h8');
  wires[0].onclose();
  vi.advanceTimersByTime(250);
  wires[1].onopen();
  expect(wires[1].sent).toEqual([
    { type: 'follow', class: 'class' },
    { type: 'answer', id: 1, question: 7, move: 'h8' },
  ]);
});
