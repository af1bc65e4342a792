// When a table is waiting for a player to come and see it.
import type { Snapshot } from '../api/types';
import { isOurTurn } from '../games/seats';

/** The clock of the player to move does not run until they have seen that play has begun. */
export function clockWaits(table: Snapshot): boolean {
  return table.status === 'playing' && table.clock !== null && !table.ticking;
}

export function waitsForUs(table: Snapshot): boolean {
  const cause = table.pause?.cause;
  if (cause !== 'restart' && cause !== 'kept_out') return clockWaits(table) && isOurTurn(table);
  return table.you.some((seat) => !table.seats[seat].ready);
}
