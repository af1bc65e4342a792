// The routes of the library.
import { club } from './club.svelte';
import { get, post } from './http';
import { href, type Query } from './routes';
import type { JudgeRequest, NewRecord, RecordEdit, RecordFormat, SelectionAction } from './types';

export const searchRecords = (query: Query<'/api/v1/records'>) => get('/api/v1/records', { query });

export const countRecords = (query: Query<'/app/records/total'>) =>
  get('/app/records/total', { query });

export const actOnRecords = (records: string[], action: SelectionAction) =>
  post('/app/records/selection', { body: { records, action } });

export const readRecord = (id: string) => get('/app/records/{id}', { id });

export async function saveRecord(body: NewRecord) {
  await club.ensureUser();
  return post('/app/records', { body });
}

/** Our own copy of a record, made now unless we have one. */
export async function copyRecord(id: string) {
  await club.ensureUser();
  return post('/app/records/{id}/copy', { id });
}

export const editRecord = (id: string, body: RecordEdit) =>
  post('/app/records/{id}/edit', { id, body });

export const deleteRecord = (id: string) => post('/app/records/{id}/delete', { id });

export const clearImports = () => post('/app/records/imports/clear', {});

export const listBin = (before?: number) => get('/app/records/bin', { query: { before } });

export const restoreRecord = (id: string) => post('/app/records/{id}/restore', { id });

export const purgeRecord = (id: string) => post('/app/records/{id}/purge', { id });

export const restoreBin = () => post('/app/records/bin/restore', {});

export const emptyBin = () => post('/app/records/bin/empty', {});

/** Unlike a table's judge, it lets a line run on past a repetition. */
export const judgeLine = (body: JudgeRequest) => post('/app/records/judge', { body });

export const checkPosition = (setup: Omit<JudgeRequest, 'moves'>) =>
  post('/app/records/check', { body: { ...setup, moves: [] } });

export const formatsOf = (id: string) => get('/app/records/{id}/formats', { id });

export const exportPath = (id: string, format: RecordFormat) =>
  href('/api/v1/records/{id}/export', { id, query: { format } });
