// The routes of study. What takes a search is answered a line at a time, for as long as we listen.
import { club } from './club.svelte';
import { get, post, Refusal, userHeaders } from './http';
import type { AnalysisRequest, MistakePage, MoveReview, RecordFormat, StudyNews } from './types';

const STUDY = '/app/study';

/** The club speaks every five seconds, so after this long the connection has died. */
const SILENCE_MS = 20_000;

export interface Listener {
  hear(news: StudyNews): void;
  /** Stops the search. Its promise then fails. */
  signal: AbortSignal;
}

async function search(path: string, request: object, { hear, signal }: Listener): Promise<void> {
  if (!club.user) await club.ensureUser();
  const abort = new AbortController();
  const hangUp = () => abort.abort();
  let timer = setTimeout(hangUp, SILENCE_MS);
  signal.addEventListener('abort', hangUp);
  if (signal.aborted) hangUp();
  try {
    const init = { method: 'POST', body: JSON.stringify(request), signal: abort.signal };
    const response = await fetch(STUDY + path, { ...init, headers: userHeaders() });
    if (!response.ok || !response.body) throw Refusal.from((await response.json()).error);
    for await (const line of linesOf(response.body)) {
      clearTimeout(timer);
      timer = setTimeout(hangUp, SILENCE_MS);
      const news: StudyNews = JSON.parse(line);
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

async function* linesOf(body: ReadableStream<Uint8Array>): AsyncGenerator<string> {
  const [reader, decoder] = [body.getReader(), new TextDecoder()];
  let rest = '';
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (rest + decoder.decode(part.value, { stream: true })).split('\n');
    rest = lines.pop() ?? '';
    yield* lines;
  }
}

export function analyse(request: AnalysisRequest, listener: Listener): Promise<void> {
  return search('/analysis', request, listener);
}

export function askForHint(table: string, listener: Listener): Promise<void> {
  return search(`/tables/${table}/hint`, {}, listener);
}

export function reviewRecord(id: string, listener: Listener): Promise<void> {
  return search(`/records/${id}/review`, {}, listener);
}

export function attemptMistake(id: string, move: string, listener: Listener): Promise<void> {
  return search('/mistakes/attempt', { id, move }, listener);
}

export function reviewedExportPath(id: string, format: RecordFormat, language: string): string {
  return `${STUDY}/records/${id}/export?format=${format}&language=${language}`;
}

/** Someone who has never done anything here has made no mistakes. */
export async function listMistakes(query: Record<string, string>): Promise<MistakePage> {
  const { user } = club.me ?? (await club.identify());
  if (!user) return { mistakes: [], open: 0, solved: 0 };
  return get(`${STUDY}/mistakes?${new URLSearchParams(query)}`);
}

export function addMistake(record: string, ply: number): Promise<{ id: string }> {
  return post(`${STUDY}/mistakes/add`, { record, ply });
}

export function answerToMistake(id: string): Promise<MoveReview> {
  return post(`${STUDY}/mistakes/answer`, { id });
}

export function dropMistake(id: string): Promise<unknown> {
  return post(`${STUDY}/mistakes/drop`, { id });
}
