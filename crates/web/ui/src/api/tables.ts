// The table routes, for pages that are not watching the table over the socket.
import { get, post } from './http';
import type { Command, NewTable, Snapshot } from './types';

export function sendCommand(table: string, command: Command): Promise<Snapshot> {
  return post('/api/v1/tables/{id}/commands', { id: table, body: command });
}

/** Takes the open seat, ready to play. */
export async function joinTable(table: string): Promise<Snapshot> {
  await sendCommand(table, { type: 'sit' });
  return sendCommand(table, { type: 'ready' });
}

export function openTable(request: NewTable): Promise<Snapshot> {
  return post('/api/v1/tables', { body: request });
}

export function unfinishedTables(): Promise<Snapshot[]> {
  return get('/api/v1/me/games');
}

/** Opens a table for one person, at which we are ready. */
export const challenge = (body: NewTable) => post('/api/v1/challenges', { body });

export const acceptChallenge = (id: string) => post('/api/v1/challenges/{id}/accept', { id });

export const declineChallenge = (id: string) => post('/api/v1/challenges/{id}/decline', { id });
