// Which boards go on the big screen, and how large they can be.
import type { TableCard } from '../../api/types';
import { inHallOrder } from '../seating';

/** More would be too small to read. */
const MOST_BOARDS = 60;
/** A game that has left the hall stays this long, so that the class sees how it ended. */
const LINGER_MS = 15_000;

/** In a narrower tile the pieces and the names cannot be read. */
const NARROWEST_TILE = 160;

/** A tile's height over its width: a square board and a line of names above and below. */
export const TILE_SHAPE = 1.24;

export type Shown = TableCard & { seenAt: number };

function isInPlay({ status }: TableCard): boolean {
  return status === 'playing' || status === 'paused';
}

export function nextWall(shown: Shown[], listed: TableCard[], now: number): Shown[] {
  const live = listed.filter(isInPlay).map((table) => ({ ...table, seenAt: now }));
  const hasPlaceOf = (old: Shown, it: Shown) =>
    it.number !== null && it.game === old.game && it.number === old.number;
  const lingers = (old: Shown) =>
    now - old.seenAt < LINGER_MS && !live.some((it) => it.id === old.id || hasPlaceOf(old, it));
  return inHallOrder([...live, ...shown.filter(lingers)]).slice(0, MOST_BOARDS);
}

/** The widest that `count` tiles can be and all fit in the space. */
export function tileWidth(count: number, width: number, height: number): number {
  const withColumns = (columns: number) =>
    Math.min(width / columns, height / Math.ceil(count / columns) / TILE_SHAPE);
  return Math.floor(Math.max(0, ...Array.from({ length: count }, (_, n) => withColumns(n + 1))));
}

/** The same, unless that is too small to read. Then they fill the width, and go on below. */
export function legibleTileWidth(count: number, width: number, height: number): number {
  const fitting = tileWidth(count, width, height);
  if (fitting >= NARROWEST_TILE) return fitting;
  return Math.floor(width / Math.max(1, Math.floor(width / NARROWEST_TILE)));
}
