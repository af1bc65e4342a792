// The routes of styles.
import { club } from './club.svelte';
import { get, openUpload, post, postFile, Refusal } from './http';
import type {
  GameKind,
  Lesson,
  LessonStage,
  Likeness,
  Opponents,
  StyleCard,
  StyleChange,
} from './types';

const STYLES = '/app/styles';

const UNDER_WAY = ['waiting', 'reading', 'learning'];

export type LessonSource = 'files' | 'library' | 'own';

export function opponentsIn(game: GameKind): Promise<Opponents> {
  return get(`${STYLES}?game=${game}`);
}

export function likenessIn(game: GameKind): Promise<Likeness> {
  return get(`${STYLES}/likeness?game=${game}`);
}

export async function bringStyle(file: File): Promise<StyleCard> {
  await club.ensureUser();
  return postFile(STYLES, file);
}

export function changeStyle(id: string, change: StyleChange): Promise<unknown> {
  return post(`${STYLES}/${id}/change`, change);
}

export function deleteStyle(id: string): Promise<unknown> {
  return post(`${STYLES}/${id}/delete`, {});
}

export function styleFilePath(id: string): string {
  return `${STYLES}/${id}/file`;
}

interface Listener {
  /** The share of the files that has been sent. */
  onsent(share: number): void;
  onstage(stage: LessonStage): void;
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
  { game, player }: Lesson,
  form: FormData | null,
  { onsent, onstage, onfail }: Listener,
): () => void {
  const request = openUpload(`${STYLES}/learn/${source}?${new URLSearchParams({ game, player })}`);
  if (form) request.upload.onprogress = ({ loaded, total }) => onsent(loaded / (total || 1));
  request.onprogress = () => {
    const stage: LessonStage | null = lastLine(request.responseText);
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
