// The routes of study.
import { club } from './club.svelte';
import { get, post } from './http';
import { href, type Query } from './routes';
import { listenTo, runSearch, type Listener as AnyListener } from './streams';
import type {
  AnalysisRequest,
  JudgeRequest,
  Language,
  MistakePage,
  RecordFormat,
  StudyNews,
} from './types';

export type Listener = AnyListener<StudyNews>;

export const analyse = (body: AnalysisRequest, listener: Listener) =>
  runSearch('/app/study/analysis', { body }, listener);

export const askForHint = (id: string, listener: Listener) =>
  runSearch('/app/study/tables/{id}/hint', { id }, listener);

/** Someone who only watches a table leaves no guest behind. */
export const glanceAt = (body: JudgeRequest, listener: Listener) =>
  listenTo('/app/study/glance', { body }, listener);

/** Without `deep`, a deep review is given only if one has been finished. */
export interface ReviewWanted {
  deep?: boolean;
  engine?: string;
}

export const reviewRecord = (id: string, query: ReviewWanted, listener: Listener) =>
  runSearch('/app/study/records/{id}/review', { id, query }, listener);

export const attemptMistake = (id: string, move: string, listener: Listener) =>
  runSearch('/app/study/mistakes/attempt', { body: { id, move } }, listener);

export const reviewedExportPath = (id: string, format: RecordFormat, language: Language) =>
  href('/app/study/records/{id}/export', { id, query: { format, language } });

/** Someone who has never done anything here has made no mistakes. */
export async function listMistakes(query: Query<'/app/study/mistakes'>): Promise<MistakePage> {
  const { user } = club.me ?? (await club.identify());
  if (!user) return { mistakes: [], unreadable: [], open: 0, solved: 0 };
  return get('/app/study/mistakes', { query });
}

export const addMistake = (record: string, ply: number) =>
  post('/app/study/mistakes/add', { body: { record, ply } });

export const answerToMistake = (id: string) => post('/app/study/mistakes/answer', { body: { id } });

export const dropMistake = (id: string) => post('/app/study/mistakes/drop', { body: { id } });
