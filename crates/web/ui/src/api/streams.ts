// Requests that take a search, and are answered a line at a time for as long as we listen.
import { club } from './club.svelte';
import { postForLines, Refusal } from './http';
import type { Answer, Input, StreamedRoute } from './routes';

type Search = Extract<StreamedRoute, `/app/${'study' | 'puzzles'}/${string}`>;

/** The club speaks every five seconds, so after this long the connection has died. */
const SILENCE_MS = 20_000;

export interface Listener<News> {
  hear(news: News): void;
  /** Stops the search. Its promise then fails. */
  signal: AbortSignal;
}

export async function listenTo<P extends Search>(
  route: P,
  input: Input<P>,
  { hear, signal }: Listener<Answer<P, 'post'>>,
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
      hear(news as Answer<P, 'post'>);
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', hangUp);
  }
  throw new Refusal('offline');
}

/** The same for a search that is somebody's. */
export const runSearch: typeof listenTo = async (route, input, listener) => {
  if (!club.user) await club.ensureUser();
  return listenTo(route, input, listener);
};
