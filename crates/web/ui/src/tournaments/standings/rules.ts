// The figures that rank a tournament's entrants, and the statement of how they are counted.
import type { TieBreak, Tournament } from '../../api/types';
import { figure } from '../naming';
import { words as shared } from '../words';
import { words } from './words';

const BY_OPPONENTS: TieBreak[] = ['buchholz', 'median_buchholz', 'sonneborn_berger'];

export function tieBreaksOf({ system, plan }: Tournament): TieBreak[] {
  if (system === 'arena') return ['wins'];
  return system === 'knockout' ? [] : (plan.tie_breaks ?? []);
}

export function countingRules(tournament: Tournament): string {
  const [w, { system, plan, scoring }] = [words(), tournament];
  if (system === 'arena') return w.arenaScoring;
  if (system === 'knockout') return w.knockoutRanks;
  const order = tieBreaksOf(tournament);
  const [win = '', draw = '', loss = ''] = scoring.map(figure);
  return [
    w.scoring(win, draw, loss),
    order.length > 0 && w.order(shared().list(order.map((it) => w.tieBreaks[it].name))),
    system === 'swiss' && w.byeScores,
    order.some((it) => BY_OPPONENTS.includes(it)) && w.unplayed[plan.no_opponent ?? 'zero'],
    order.includes('wins') && w.forfeitWins,
    order.includes('brightwell') && w.unplayedBrightwell(plan.brightwell ?? 0),
    (order.includes('brightwell') || order.includes('discs')) && w.uncountedDiscs,
  ]
    .filter(Boolean)
    .join(' ');
}
