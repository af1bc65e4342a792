// The routes of chat, which differ with the room.
import { get, post } from './http';
import type { ChatLine, RoomName } from './types';

/** The latest lines, or those before the one whose id is `before`. */
export function readChat(room: RoomName, before?: number): Promise<ChatLine[]> {
  const query = { notices: true, before };
  if (room.kind === 'hall') return get('/app/hall/chat', { query });
  if (room.kind === 'table') return get('/api/v1/tables/{id}/chat', { id: room.table, query });
  return get('/app/people/{id}/chat', { id: room.with, query });
}

export function sayIn(room: RoomName, text: string): Promise<ChatLine> {
  const body = { text };
  if (room.kind === 'hall') return post('/app/hall/chat', { body });
  if (room.kind === 'table') return post('/api/v1/tables/{id}/chat', { id: room.table, body });
  return post('/app/people/{id}/chat', { id: room.with, body });
}
