// Writes a tournament's terms, results and figures in the person's language.
import type { BoardGame, BoardResult, BoardView, Tournament } from '../api/types';
import { GAME } from '../games/games';
import { clockName, tableTitle } from '../games/naming';
import { swaps } from '../games/openings';
import { gameWords } from '../games/words';
import { day, timeOfDay } from '../i18n/dates';
import { words } from './words';

export function moment(ms: number): string {
  return `${day(ms)} ${timeOfDay(ms)}`;
}

const FRACTIONS: Record<number, string> = { 0.25: '¼', 0.5: '½', 0.75: '¾' };

/** Halves and quarters are written as on a crosstable. */
export function figure(value: number): string {
  const fraction = FRACTIONS[value % 1];
  return fraction ? `${Math.floor(value) || ''}${fraction}` : String(Number(value.toFixed(2)));
}

/** For each player, a win (0), a draw (1) or a loss (2), as `scoring` is ordered. */
const OUTCOMES: Record<BoardResult, [0 | 1 | 2, 0 | 1 | 2]> = {
  '1-0': [0, 2],
  '1/2-1/2': [1, 1],
  '0-1': [2, 0],
  '0-0': [2, 2],
  '+/-': [0, 2],
  '-/+': [2, 0],
  '-/-': [2, 2],
};

export function pointsOf({ scoring }: Tournament, result: BoardResult): [number, number] {
  const [first, second] = OUTCOMES[result];
  return [scoring[first], scoring[second]];
}

export function isForfeit(result: BoardResult): boolean {
  return /^[+-]/.test(result);
}

export function resultText(
  tournament: Tournament,
  { result, discs }: { result: BoardResult; discs?: BoardGame['discs'] | null },
): string {
  const text = (discs ?? pointsOf(tournament, result)).map(figure).join('–');
  return isForfeit(result) ? `${text} ${words().forfeitMark}` : text;
}

/** All of a board's results, or its bye. */
export function boardText(tournament: Tournament, { bye, games }: BoardView): string {
  return bye ? words().byes[bye] : games.map((game) => resultText(tournament, game)).join(', ');
}

/** The colours of whoever moves first and second, unless the opening may change them. */
export function sideNames({ game, plan }: Tournament): [string, string] {
  const [{ colours, seats }, [first, second]] = [gameWords(), GAME[game].colours];
  return swaps(plan.opening ?? 'free') ? seats : [colours[first], colours[second]];
}

export function roundName({ system, planned_rounds }: Tournament, round: number): string {
  const w = words();
  if (system === 'arena') return w.systems.arena;
  const fromEnd = system === 'knockout' ? w.finals[(planned_rounds ?? 0) - round] : undefined;
  return fromEnd ?? w.round(round);
}

export function termsOf({ game, system, plan, planned_rounds }: Tournament): string[] {
  const [w, g] = [words(), gameWords()];
  const double = system === 'round_robin' ? w.twoCycles : w.twoGames;
  return [
    tableTitle({ game, rule: plan.rule ?? GAME[game].rules[0] }),
    plan.opening && plan.opening !== 'free' && g.openings[plan.opening].name,
    w.systems[system],
    planned_rounds && w.rounds(planned_rounds),
    plan.minutes && w.minutes(plan.minutes),
    plan.double && double,
    plan.clock && clockName(plan.clock),
    plan.online ? w.online : w.realBoards,
    plan.rated && w.rated,
  ].filter((term): term is string => Boolean(term));
}

export function playOffText({ plan: { play_off, play_off_clock } }: Tournament): string {
  if (!play_off) return '';
  const w = words();
  const clock = play_off_clock && (play_off.pairs > 0 || play_off.decider !== 'higher_seed');
  const text = w.playOff(play_off.pairs, w.deciders[play_off.decider].gist);
  return clock ? `${text} ${w.playOffClock(clockName(play_off_clock))}` : text;
}
