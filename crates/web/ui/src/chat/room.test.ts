import { beforeEach, expect, test, vi } from 'vitest';
import { get } from '../api/http';
import { snapshot } from '../games/snapshot.fixture';
import { language } from '../i18n/language.svelte';
import { ChatRoom } from './room.svelte';
import { PAGE, transcript } from './transcript';

vi.mock('../api/http');

const line = (id, changes) => ({ id, at: id, user: 'her', text: '', notice: null, ...changes });
const page = (first, length = PAGE) => Array.from({ length }, (_, index) => line(first + index));
const ids = (room) => room.lines.map(({ id }) => id);

function inTheHall(history) {
  const server = {};
  const room = new ChatRoom(
    { kind: 'hall' },
    {
      listen: (_, listener) => (server.tell = listener),
      onConnect: (listener) => (server.reconnect = listener),
    },
  );
  server.say = (line, room = { kind: 'hall' }) => server.tell({ room, line });
  get.mockResolvedValue(history);
  room.open();
  return { room, server, loaded: vi.waitUntil(() => room.lines) };
}

beforeEach(() => {
  language.current = 'en';
});

test('a line that comes while the history loads is kept once, and another room’s is not', async () => {
  const { room, server, loaded } = inTheHall([line(1), line(2)]);
  server.say(line(2));
  server.say(line(3));
  server.say(line(4), { kind: 'private', with: 'her' });
  await loaded;
  expect(ids(room)).toEqual([1, 2, 3]);
});

test('only what others say after we have come is unread', async () => {
  const { room, server, loaded } = inTheHall([line(1)]);
  await loaded;
  for (const said of [line(2), line(3, { user: 'me' }), line(4, { notice: 'left' })])
    server.say(said);
  expect(room.unread('me')).toBe(1);
  room.markRead();
  expect(room.unread('me')).toBe(0);
});

test('a long break leaves no gap: what came before it is fetched again', async () => {
  const { room, server, loaded } = inTheHall(page(1, 5));
  await loaded;
  get.mockResolvedValue(page(11));
  await server.reconnect();
  expect(ids(room)[0]).toBe(11);
  get.mockResolvedValue(page(1, 10));
  await room.loadOlder();
  expect(get).toHaveBeenLastCalledWith('/app/hall/chat', { query: { notices: true, before: 11 } });
  expect(room.lines).toEqual(page(1, 60));
  expect(room.hasOlder).toBe(false);
});

test('system lines are worded from the table, and a crowd arrives in one line', () => {
  const crowd = [...'ABCDE'].map((from, id) => line(id, { notice: 'arrived', from }));
  const game = [line(8, { notice: 'colours' }), line(9, { notice: 'result' })];
  const table = snapshot({ result: { kind: 'win', seat: 0 }, outcome: { reason: 'five' } });
  expect(transcript([...crowd, ...game], table).map(({ text }) => text)).toEqual([
    'A, B, C and 2 more arrived',
    'The game begins: Guest 1 has Black, Guest 2 has White',
    'Black wins · Five in a row',
  ]);
});
