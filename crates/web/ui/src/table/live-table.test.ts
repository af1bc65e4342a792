import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Refusal } from '../api/http';
import { afterStones, snapshot } from '../games/snapshot.fixture';
import { LiveTable } from './live-table.svelte';

function sitAt(first) {
  const server = { asked: [], sounds: [], follow: vi.fn() };
  const socket = {
    watch: (_, watcher) => ((server.say = watcher.onSnapshot), () => {}),
    listen: (_, listener) => ((server.sayHeld = listener), () => {}),
    command: (_, command) =>
      new Promise((resolve, reject) => server.asked.push({ command, resolve, reject })),
  };
  const play = (sound) => server.sounds.push(sound);
  const live = new LiveTable('table', { socket, play, follow: server.follow });
  live.watch();
  server.say(first);
  return { live, server };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('our move shows and sounds at once, and is not heard again when it is confirmed', () => {
  const { live, server } = sitAt(snapshot());
  live.move('h8');
  expect(live.pending.changes).toEqual({ h8: 'X' });
  expect(live.canMove).toBe(false);
  server.say(snapshot({ watchers: 1 }));
  expect(live.pending).not.toBeNull();
  server.say(afterStones(['h8']));
  expect(live.pending).toBeNull();
  expect(server.sounds).toEqual(['stone']);
  server.say(afterStones(['h8', 'h9']));
  expect(server.sounds).toEqual(['stone', 'stone']);
});

test('a refused move is taken off the board, and its reason stays for a while', async () => {
  const { live, server } = sitAt(snapshot());
  const played = live.move('h8');
  server.asked[0].reject(new Refusal('paused'));
  expect(await played).toBe(false);
  expect(live.pending).toBeNull();
  expect(live.notice.error.code).toBe('paused');
  vi.advanceTimersByTime(4_000);
  expect(live.notice).toBeNull();
});

test.each([
  ['restart', 0, 2],
  ['outage', 0, 2],
  ['outage', 2, 1],
  ['agreed', 0, 1],
])('a move that meets a pause (%s) ending at step %i is sent %i times', async (cause, step, n) => {
  const { live, server } = sitAt(snapshot());
  const played = live.move('h8');
  server.say(snapshot({ status: 'paused', pause: { cause, resume_in_ms: 0 } }));
  server.asked[0].reject(new Refusal('paused'));
  await played;
  server.say(snapshot({ step }));
  const moves = server.asked.filter(({ command }) => command.move === 'h8');
  expect(moves).toHaveLength(n);
});

test('an offer that goes away with nothing else changed was declined', async () => {
  const { live, server } = sitAt(snapshot());
  const offered = live.send({ type: 'offer', what: 'draw' });
  server.say(snapshot({ offer: { what: 'draw', seat: 0, step: 0 } }));
  server.asked[0].resolve();
  await offered;
  expect(live.notice).toBeNull();
  server.say(snapshot());
  expect(live.notice).toEqual({ kind: 'declined', what: 'draw' });
});

test('a new move brings a player back to the game, and leaves a watcher where they were', () => {
  for (const [you, rewound] of [
    [[0], null],
    [[], 0],
  ]) {
    const { live, server } = sitAt(afterStones(['h8'], { you }));
    live.show(0);
    server.say(afterStones(['h8', 'h9'], { you }));
    expect(live.rewound).toBe(rewound);
  }
});

test('a player follows a rematch only if it is agreed while they watch', () => {
  const over = { status: 'over', next: 'sequel' };
  const late = sitAt(snapshot(over));
  late.server.say(snapshot(over));
  expect(late.server.follow).not.toHaveBeenCalled();

  const present = sitAt(snapshot({ status: 'over' }));
  present.server.say(snapshot(over));
  expect(present.server.follow).toHaveBeenCalledWith('sequel');
});

test('after a restart a player reports back, and a watcher does not', () => {
  const table = snapshot({ status: 'paused', pause: { cause: 'restart', resume_in_ms: 1 } });
  table.seats[0].ready = false;
  expect(sitAt(table).server.asked[0].command).toEqual({ type: 'ready' });
  expect(sitAt({ ...table, you: [] }).server.asked).toEqual([]);
});

test('the piece in the opponent’s hand is shown at its own table and step alone', () => {
  const { live, server } = sitAt(snapshot({ you: [] }));
  server.sayHeld({ table: 'table', step: 0, square: 'h2' });
  server.sayHeld({ table: 'another', step: 0, square: 'b2' });
  expect(live.picked).toBe('h2');
  server.say(afterStones(['h8'], { you: [] }));
  expect(live.picked).toBeNull();
});

test('a challenge that ends was turned down, unless we withdrew it', () => {
  for (const withdraws of [false, true]) {
    const { live, server } = sitAt(snapshot({ status: 'waiting', invited: 'her' }));
    if (withdraws) live.send({ type: 'abort' });
    server.say(snapshot({ status: 'over' }));
    expect(live.turnedDown).toBe(!withdraws);
  }
});

test('a request that is pressed again before its answer is sent once', async () => {
  const { live, server } = sitAt(afterStones(['h8', 'h9']));
  const takeBack = () => live.send({ type: 'offer', what: 'takeback' });
  const first = takeBack();
  takeBack();
  expect(server.asked).toHaveLength(1);
  server.asked[0].resolve();
  await first;
  takeBack();
  expect(server.asked).toHaveLength(2);
});

const TIMED = { game: 'othello', clock: { game_seconds: 180 } };
const AT_C4 = { ...TIMED, legal: [{ move: 'c4', changes: { c4: 'X' } }] };

test.each([
  ['is played when it has become legal', afterStones(['f5', 'f6'], AT_C4), ['c4']],
  ['is dropped when it has not', afterStones(['f5', 'f6'], TIMED), []],
  ['is dropped by a takeback', afterStones([], AT_C4), []],
  ['is dropped by a pass', afterStones(['f5', 'pass'], AT_C4), []],
  ['is dropped by a pause', afterStones(['f5'], { ...AT_C4, status: 'paused' }), []],
])('a premove %s', (_, next, sent) => {
  const { live, server } = sitAt(afterStones(['f5'], TIMED));
  expect(live.planner).toBe('black');
  live.premove = 'c4';
  server.say(afterStones(['f5'], { ...TIMED, watchers: 1 }));
  expect(live.premove).toBe('c4');
  server.say(next);
  expect(server.asked.map(({ command }) => command.move)).toEqual(sent);
  expect(live.premove).toBeNull();
});

test('there are no premoves in Gomoku, without a clock, or at one screen', () => {
  for (const terms of [{ game: 'gomoku' }, { clock: null }, { you: [0, 1] }])
    expect(sitAt(afterStones(['f5'], { ...TIMED, ...terms })).live.planner).toBeNull();
});
