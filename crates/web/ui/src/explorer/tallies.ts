// The arithmetic of results.
import type { Seat, Tallies } from '../api/types';

export function gamesOf({ first, draws, second, unknown }: Tallies): number {
  return first + draws + second + unknown;
}

export function sumOf(all: Tallies[]): Tallies {
  const sum = (field: keyof Tallies) => all.reduce((total, tallies) => total + tallies[field], 0);
  return {
    first: sum('first'),
    draws: sum('draws'),
    second: sum('second'),
    unknown: sum('unknown'),
  };
}

/** With the wins of `side` first. */
export function seenBy(side: Seat, tallies: Tallies): Tallies {
  return side === 0 ? tallies : { ...tallies, first: tallies.second, second: tallies.first };
}

/** The first side's points in percent, a draw being half a win. Null if no game has a result. */
export function scoreOf({ first, draws, second }: Tallies): number | null {
  const decided = first + draws + second;
  return decided === 0 ? null : Math.round((100 * (first + draws / 2)) / decided);
}

export function shareOf(part: Tallies, whole: Tallies): string {
  const percent = (100 * gamesOf(part)) / gamesOf(whole);
  return percent < 1 ? '<1%' : `${Math.round(percent)}%`;
}

/** The three results in whole percents that add up to 100, or null if no game has a result. */
export function percentsOf({ first, draws, second }: Tallies): [number, number, number] | null {
  const decided = first + draws + second;
  if (decided === 0) return null;
  const upTo = (games: number) => Math.round((100 * games) / decided);
  return [upTo(first), upTo(first + draws) - upTo(first), 100 - upTo(first + draws)];
}
