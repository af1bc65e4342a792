// A move chosen while the opponent thinks. The club's list of legal moves decides whether it is played.
import type { Colour, Snapshot } from '../api/types';
import { GAME } from '../games/games';
import { givesSimul, ownSeat } from '../games/seats';
import { endsInPass } from './score-sheet';

/** The colour for which we may choose one. Without a clock it saves nothing, and would surprise. */
export function premover(table: Snapshot): Colour | null {
  const seat = ownSeat(table);
  const isTimedPlay = table.status === 'playing' && table.phase.kind === 'play' && table.clock;
  if (seat === null || !isTimedPlay || givesSimul(table)) return null;
  // A stone is legal almost anywhere, so nothing would stop one that the reply has made a blunder.
  return GAME[table.game].playsAnywhere ? null : table.seats[seat].side;
}

/** Whether the game has gone on as a premove expects: with no takeback, pause or pass. */
export function keepsPremove(before: Snapshot, after: Snapshot): boolean {
  if (after.status !== 'playing') return false;
  if (after.step === before.step) return true;
  return after.plies.length > before.plies.length && !endsInPass(after);
}
