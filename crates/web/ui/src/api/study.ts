// The routes of study. What takes a search is answered a line at a time, for as long as we listen.
import { club } from './club.svelte';
import { get, post, postForLines, Refusal } from './http';
import { href, type Input, type Query, type StreamedRoute } from './routes';
import type {
  AnalysisRequest,
  JudgeRequest,
  Language,
  MistakePage,
  RecordFormat,
  StudyNews,
} from './types';

type Search = Extract<StreamedRoute, `${string}/study/${string}`>;

/** The club speaks every five seconds, so after this long the connection has died. */
const SILENCE_MS = 20_000;

export interface Listener {
  hear(news: StudyNews): void;
  /** Stops the search. Its promise then fails. */
  signal: AbortSignal;
}

async function listenTo<P extends Search>(
  route: P,
  input: Input<P>,
  { hear, signal }: Listener,
): Promise<void> {
  const abort = new AbortController();
  const hangUp = () => abort.abort();
  let timer = setTimeout(hangUp, SILENCE_MS);
  signal.addEventListener('abort', hangUp);
  if (signal.aborted) hangUp();
  try {
    for await (const news of postForLines<Search>(route, input, abort.signal)) {
      clearTimeout(timer);
      timer = setTimeout(hangUp, SILENCE_MS);
      if (signal.aborted) break;
      if (news.type === 'done') return;
      if (news.type === 'failed') throw Refusal.from(news.error);
      hear(news);
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', hangUp);
  }
  throw new Refusal('offline');
}

const runSearch: typeof listenTo = async (route, input, listener) => {
  if (!club.user) await club.ensureUser();
  return listenTo(route, input, listener);
};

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
