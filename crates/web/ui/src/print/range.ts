// The part of a chapter that is printed at once.

export const MOST_RECORDS = 100;

/** Places in a chapter, counted from 1. Both ends are in it. */
export interface Range {
  from: number;
  to: number;
}

/** The nearest range to the one asked for that a chapter of `length` has, and that is not too long. */
export function fitRange(from: unknown, to: unknown, length: number): Range {
  const fit = (asked: unknown, least: number, most: number, usual: number) =>
    Math.max(least, Math.min(Math.floor(Number(asked)) || usual, most));
  const first = fit(from, 1, length, 1);
  const most = Math.min(length, first + MOST_RECORDS - 1);
  return { from: first, to: fit(to, first, most, most) };
}
