// Puts a repertoire's name, and the state of a drill, into words.
import type { LineStep } from '../api/types';
import { gameWords } from '../games/words';
import { poolName } from '../people/pools';
import type { Saying } from '../puzzles/BoardLayout.svelte';
import { stepText } from '../study/notation';
import type { Drill } from './drill.svelte';
import { colourOf, type RepertoireName } from './paths';
import { words } from './words';

export function repertoireTitle(name: RepertoireName): string {
  return `${poolName(name.pool)} · ${gameWords().colours[colourOf(name)]}`;
}

export function eitherOf(steps: LineStep[]): string {
  return steps.map(stepText).join(words().or);
}

export function drillSaying({ stage, turn, gaps }: Drill): Saying {
  const w = words();
  switch (stage) {
    case 'asking':
      return { title: w.toMove, detail: turn.due > 0 ? w.playYours : w.practiceOnly };
    case 'right':
      return { title: w.right, tone: 'good' };
    case 'wrong':
      return { title: w.wrong, detail: w.expected(eitherOf(turn.expected)), tone: 'bad' };
    case 'over': {
      const [title, rest] =
        turn.due > 0 ? [w.lineEnded, w.stillDue(turn.due)] : [w.allDone, w.comeBack];
      const detail = gaps.length > 0 ? rest + w.gapsMet(gaps.length) : rest;
      return { title, detail, tone: 'good' };
    }
  }
}
