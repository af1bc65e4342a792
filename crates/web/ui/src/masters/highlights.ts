// Picks out of a style's card what is worth showing, and how.
import type { FavouriteOpening, StyleSummary, TraitMeasure } from '../api/types';

/** The difference, in the trait's own spread, that fills three quarters of a bar. */
const MARKED = 0.08;

/** The fewest lines of a Gomoku board that an opening's picture shows. */
const WINDOW = 7;

/** How far a trait stands from the average, from -1 to 1. A point more counts most in a rare one. */
export function leaning({ own, average }: TraitMeasure): number {
  const spread = Math.sqrt(Math.max(average * (1 - average), 0.001));
  return Math.tanh((own - average) / spread / MARKED);
}

export function mostTelling(traits: TraitMeasure[], count: number): TraitMeasure[] {
  return [...traits].sort((a, b) => Math.abs(leaning(b)) - Math.abs(leaning(a))).slice(0, count);
}

/** The first of each side's openings. */
export function oneASide(openings: FavouriteOpening[]): FavouriteOpening[] {
  return openings.filter(
    (it, index) => openings.findIndex(({ side }) => side === it.side) === index,
  );
}

export function percent(share: number, digits = 0): string {
  return `${(share * 100).toFixed(digits)}%`;
}

export function yearsOf({ years }: StyleSummary): string {
  return [...new Set(years ?? [])].join('–');
}

/** Opposite corners of a square part of a Gomoku board that holds `moves`, with room around them. */
export function windowOn(moves: string[], size: number): [string, string] | undefined {
  const stones = moves.filter((move) => move !== 'pass');
  if (stones.length === 0) return undefined;
  const files = stones.map((stone) => stone.charCodeAt(0) - 97);
  const ranks = stones.map((stone) => Number(stone.slice(1)) - 1);
  const extent = (lines: number[]) => Math.max(...lines) - Math.min(...lines) + 1;
  const width = Math.min(size, Math.max(WINDOW, extent(files) + 2, extent(ranks) + 2));
  const first = (lines: number[]) => {
    const centred = Math.min(...lines) - Math.floor((width - extent(lines)) / 2);
    return Math.max(0, Math.min(size - width, centred));
  };
  const corner = (by: number) =>
    `${String.fromCharCode(97 + first(files) + by)}${first(ranks) + by + 1}`;
  return [corner(0), corner(width - 1)];
}
