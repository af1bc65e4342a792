// Puts a repertoire's name, where a game left it, and the state of a drill into words.
import type { LineStep, RepertoireDeparture } from '../api/types';
import { GAME } from '../games/games';
import { gameWords } from '../games/words';
import { poolName } from '../people/pools';
import type { Saying } from '../puzzles/BoardLayout.svelte';
import { stepText } from '../study/notation';
import type { Drill } from './drill.svelte';
import { colourOf, gameOf, type RepertoireName } from './paths';
import { words } from './words';

export function colourName(name: RepertoireName): string {
  return gameWords().colours[colourOf(name)];
}

export function repertoireTitle(name: RepertoireName): string {
  return `${poolName(name.pool)} · ${colourName(name)}`;
}

export function eitherOf(steps: LineStep[]): string {
  return steps.map(stepText).join(words().or);
}

export function departureText(departure: RepertoireDeparture): string {
  const { pool, side, played, plies, cause, expected } = departure;
  const w = words();
  const at = (ply: number) =>
    GAME[gameOf(pool)].hasNotations ? w.round(Math.ceil(ply / 2)) : w.ply(ply);
  const leftBy = (who: string) => w.left(who, at(plies + 1), eitherOf(expected));
  switch (cause) {
    case 'own_move':
      return leftBy(played ? w.you : colourName(departure));
    case 'reply':
      return leftBy(colourName({ pool, side: side === 'first' ? 'second' : 'first' }));
    case 'lines_ended':
      return w.ranOut(at(plies));
    case 'game_ended':
      return w.followed(at(plies));
  }
}

export function drillSaying({ stage, turn, gaps, answers }: Drill): Saying {
  const w = words();
  switch (stage) {
    case 'asking':
      if (turn.avoid.length > 0)
        return { title: w.toMove, detail: w.playOther(eitherOf(turn.avoid)) };
      return { title: w.toMove, detail: turn.due > 0 ? w.playYours : w.practiceOnly };
    case 'right':
      return { title: w.right, tone: 'good' };
    case 'shown':
      return { title: w.shown, detail: w.expected(eitherOf(answers)) };
    case 'wrong':
      return { title: w.wrong, detail: w.expected(eitherOf(answers)), tone: 'bad' };
    case 'over': {
      const [title, rest] =
        turn.due > 0 ? [w.lineEnded, w.stillDue(turn.due)] : [w.allDone, w.comeBack];
      const detail = gaps.length > 0 ? rest + w.gapsMet(gaps.length) : rest;
      return { title, detail, tone: 'good' };
    }
  }
}
