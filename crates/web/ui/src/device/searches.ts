// Streamed answers: the club's, or the device's in the same form.
import { post, type Request } from '../api/http';
import type { AnalysisRequest, StudyNews } from '../api/types';
import { preferences } from '../settings/preferences.svelte';
import { search, type Call } from './calls';
import { clubOrElse } from './contact';
import { sync } from './outbox.svelte';
import { reach } from './reach.svelte';
import { callFor, isDevices } from './transport';

/** As a club does, so that a long search is not taken for a dead one. */
const HEARTBEAT_MS = 5_000;

type Lines = AsyncGenerator<unknown>;

export function stream<T>(
  request: Request,
  atClub: (signal: AbortSignal) => AsyncGenerator<T>,
  signal: AbortSignal,
): AsyncGenerator<T>;
export async function* stream(
  request: Request,
  atClub: (signal: AbortSignal) => Lines,
  signal: AbortSignal,
): Lines {
  const wanted = { ...callFor(request), signal };
  if (isDevices(request)) {
    // The rule against help is the club's, which is asked afresh whenever it can be.
    await sync();
    return yield* searchHere(wanted);
  }
  const analysis = request.route === '/app/study/analysis' && (wanted.body as AnalysisRequest);
  if (analysis && !analysis.engine && preferences.analysesOnDevice && !reach.isOut) {
    await post('/app/study/permit', { body: analysis.line });
    return yield* searchHere({ ...wanted, isPermitted: true });
  }
  if (signal.aborted) return;
  const hangUp = new AbortController();
  signal.addEventListener('abort', () => hangUp.abort());
  /** That we have hung up says nothing of the club. */
  const unlessStopped = (error: unknown) => (signal.aborted ? null : Promise.reject(error));
  const begun = await clubOrElse(
    () => begin(atClub(hangUp.signal)).catch(unlessStopped),
    async () => {
      const here = await begin(searchHere(wanted));
      hangUp.abort();
      return here;
    },
  );
  if (!begun || begun.first.done) return;
  yield begun.first.value;
  yield* begun.rest;
}

async function begin(lines: Lines) {
  return { first: await lines.next(), rest: lines };
}

async function* searchHere(wanted: Call): Lines {
  const heard: unknown[] = [];
  let [hasEnded, wake] = [false, () => {}];
  const hear = (news: unknown) => {
    heard.push(news);
    wake();
  };
  const beat = setInterval(() => hear({ type: 'heartbeat' } satisfies StudyNews), HEARTBEAT_MS);
  const searching = search({ ...wanted, hear });
  const end = () => {
    clearInterval(beat);
    hasEnded = true;
    wake();
  };
  searching.then(end, end);
  while (!hasEnded || heard.length > 0) {
    if (heard.length > 0) yield heard.shift();
    else await new Promise<void>((resolve) => (wake = resolve));
  }
  await searching;
  yield { type: 'done' } satisfies StudyNews;
}
