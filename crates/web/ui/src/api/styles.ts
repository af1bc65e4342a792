// The routes of styles.
import { club } from './club.svelte';
import { get, openUpload, post, Refusal } from './http';
import { href, type Query } from './routes';
import type { GameKind, LearningStage, StyleChange } from './types';

const UNDER_WAY = ['waiting', 'reading', 'learning'];

export type LessonSource = 'files' | 'library' | 'own';

export const opponentsIn = (game: GameKind) => get('/app/styles', { query: { game } });

export const likenessIn = (game: GameKind) => get('/app/styles/likeness', { query: { game } });

export const practiceIn = (id: string) => get('/app/records/{id}/practice', { id });

export async function bringStyle(file: File) {
  await club.ensureUser();
  return post('/app/styles', { body: file });
}

export const changeStyle = (id: string, body: StyleChange) =>
  post('/app/styles/{id}/change', { id, body });

export const deleteStyle = (id: string) => post('/app/styles/{id}/delete', { id });

export const styleFilePath = (id: string) => href('/app/styles/{id}/file', { id });

interface Listener {
  /** The share of the files that has been sent. */
  onsent(share: number): void;
  onstage(stage: LearningStage): void;
  onfail(refusal: Refusal): void;
}

/** The last whole line of an answer that is still arriving. */
function lastLine(text: string) {
  try {
    return JSON.parse(text.slice(0, text.lastIndexOf('\n')).split('\n').pop() ?? '');
  } catch {
    return null;
  }
}

/** Has the club learn a style, until the returned function is called. The work lasts as long as the request. */
export function learnStyle(
  source: LessonSource,
  query: Query<'/app/styles/learn/files', 'post'>,
  form: FormData | null,
  { onsent, onstage, onfail }: Listener,
): () => void {
  const request = openUpload(`/app/styles/learn/${source}`, { query });
  if (form) request.upload.onprogress = ({ loaded, total }) => onsent(loaded / (total || 1));
  request.onprogress = () => {
    const stage: LearningStage | null = lastLine(request.responseText);
    if (stage && UNDER_WAY.includes(stage.stage)) onstage(stage);
  };
  request.onerror = () => onfail(new Refusal('offline'));
  request.onload = () => {
    const last = lastLine(`${request.responseText.trimEnd()}\n`);
    if (last?.error?.code) onfail(Refusal.from(last.error));
    else if (last?.stage === 'learned' || last?.stage === 'too_few') onstage(last);
    else onfail(new Refusal(request.status === 413 ? 'too_large' : 'offline'));
  };
  request.send(form);
  return () => request.abort();
}
