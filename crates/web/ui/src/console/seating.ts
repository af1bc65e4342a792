// How the console orders tables and names who sits at them.
import type { SeatView, TableCard } from '../api/types';
import { GAMES } from '../games/games';
import { computerName, personName } from '../games/naming';
import { gameWords } from '../games/words';

export function sitterName({ player, level, style, peer }: SeatView): string {
  if (peer) return gameWords().peer;
  if (level !== null) return computerName(level, style);
  return player === null ? gameWords().openSeat : personName(player);
}

/** By game and number, as in the hall; then the tables that the hall does not list. */
export function inHallOrder<T extends TableCard>(tables: T[]): T[] {
  return [...tables].sort(
    (a, b) =>
      Number(a.number === null) - Number(b.number === null) ||
      GAMES.indexOf(a.game) - GAMES.indexOf(b.game) ||
      (a.number ?? 0) - (b.number ?? 0) ||
      a.id.localeCompare(b.id),
  );
}
