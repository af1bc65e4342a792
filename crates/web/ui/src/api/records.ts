// The routes of the library.
import { club } from './club.svelte';
import { get, post } from './http';
import type {
  DeletedRecord,
  EditedRecord,
  FormatChoice,
  JudgeRequest,
  NewRecord,
  PositionCheck,
  RecordEdit,
  RecordFormat,
  RecordPage,
  RecordView,
  View,
} from './types';

export const RECORDS = '/app/records';

export function searchRecords(query: URLSearchParams): Promise<RecordPage> {
  return get(`${RECORDS}?${query}`);
}

export function readRecord(id: string): Promise<RecordView> {
  return get(`${RECORDS}/${id}`);
}

export async function saveRecord(request: NewRecord): Promise<RecordView> {
  await club.ensureUser();
  return post(RECORDS, request);
}

/** Our own copy of a record, made now unless we have one. */
export async function copyRecord(id: string): Promise<RecordView> {
  await club.ensureUser();
  return post(`${RECORDS}/${id}/copy`, {});
}

export function editRecord(id: string, edit: RecordEdit): Promise<EditedRecord> {
  return post(`${RECORDS}/${id}/edit`, edit);
}

export function deleteRecord(id: string): Promise<unknown> {
  return post(`${RECORDS}/${id}/delete`, {});
}

export function clearImports(): Promise<unknown> {
  return post(`${RECORDS}/imports/clear`, {});
}

export function listBin(before?: number): Promise<DeletedRecord[]> {
  return get(`${RECORDS}/bin${before ? `?before=${before}` : ''}`);
}

export function restoreRecord(id: string): Promise<RecordView> {
  return post(`${RECORDS}/${id}/restore`, {});
}

export function purgeRecord(id: string): Promise<unknown> {
  return post(`${RECORDS}/${id}/purge`, {});
}

export function restoreBin(): Promise<unknown> {
  return post(`${RECORDS}/bin/restore`, {});
}

export function emptyBin(): Promise<unknown> {
  return post(`${RECORDS}/bin/empty`, {});
}

/** Unlike a table's judge, it lets a line run on past a repetition. */
export function judgeLine(line: JudgeRequest): Promise<View> {
  return post(`${RECORDS}/judge`, line);
}

export function checkPosition(setup: Omit<JudgeRequest, 'moves'>): Promise<PositionCheck> {
  return post(`${RECORDS}/check`, { ...setup, moves: [] });
}

export function formatsOf(id: string): Promise<FormatChoice[]> {
  return get(`${RECORDS}/${id}/formats`);
}

export function exportPath(id: string, format: RecordFormat): string {
  return `${RECORDS}/${id}/export?format=${format}`;
}
