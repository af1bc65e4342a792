// What is said to a learner during an exercise.
import { language } from '../i18n/language.svelte';
import type { Saying } from '../puzzles/BoardLayout.svelte';
import { rulingText } from '../puzzles/saying';
import type { Exercise } from './exercise.svelte';
import { words } from './words';

export function sayingOf({ view, scene, setback }: Exercise): Saying {
  const { progress, say } = setback ?? scene;
  const [w, title, said] = [words(), view.say[language.current], say?.[language.current]];
  if (progress.kind === 'done') return { title: w.wellDone, detail: said, tone: 'good' };
  if (progress.kind === 'lost') return { title: w.notQuite, detail: w.lost, tone: 'bad' };
  if (progress.kind === 'going' || (progress.kind === 'illegal' && !said)) return { title };
  const ruling = progress.kind === 'again' ? progress.ruling : null;
  const isWrong = Boolean(said) || ruling?.kind === 'wrong';
  const detail = said ?? (ruling ? rulingText(ruling, false) : w.notAsked);
  return { title: w.notQuite, detail, tone: isWrong ? 'bad' : undefined };
}
