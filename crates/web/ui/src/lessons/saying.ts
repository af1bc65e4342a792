// What is said to a learner during an exercise.
import { squaresOf } from '../board/cells';
import { language } from '../i18n/language.svelte';
import type { Saying } from '../puzzles/BoardLayout.svelte';
import { rulingText } from '../puzzles/saying';
import type { Exercise } from './exercise.svelte';
import { words } from './words';

export function sayingOf({ view, scene, setback, moves }: Exercise): Saying {
  const { progress, say } = setback ?? scene;
  const [w, title, said] = [words(), view.say[language.current], say?.[language.current]];
  if (progress.kind === 'done') return { title: w.wellDone, detail: said, tone: 'good' };
  if (progress.kind === 'lost') return { title: w.notQuite, detail: w.lost, tone: 'bad' };
  // Where arrows lead to stars, the learner may never have moved a piece.
  const hasArrow = view.arrows.some((arrow) => squaresOf(arrow).length === 2);
  const isNew = moves.length === 0 && hasArrow && scene.stars.length > 0;
  if (progress.kind === 'going' && isNew) return { title, detail: w.howToMove };
  if (progress.kind === 'going' || (progress.kind === 'illegal' && !said)) return { title };
  const ruling = progress.kind === 'again' ? progress.ruling : null;
  const isWrong = Boolean(said) || ruling?.kind === 'wrong';
  const detail = said ?? (ruling ? rulingText(ruling, false) : w.notAsked);
  return { title: w.notQuite, detail, tone: isWrong ? 'bad' : undefined };
}
