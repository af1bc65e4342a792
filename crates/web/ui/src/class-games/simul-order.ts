// Which boards of a simul wait for its giver, in what order, and how it stands.
import type { TableView } from '../api/types';
import { simulSeat } from '../games/seats';

/** For a move, an answer to an offer, a return after a restart, or a look at how it ended. */
export function waitsForGiver(board: TableView, seenEndings: string[]): boolean {
  const seat = simulSeat(board);
  if (seat === null) return false;
  if (board.result) return board.outcome !== null && !seenEndings.includes(board.id);
  if (board.pause) return board.pause.cause === 'restart' && !board.seats[seat].ready;
  return board.to_act === seat || (board.offer !== null && board.offer.seat !== seat);
}

/** The other boards, in turn round the room from the one with that `id`. */
export function roundFrom(boards: TableView[], id: string): TableView[] {
  const place = boards.findIndex((it) => it.id === id);
  return [...boards.slice(place + 1), ...boards.slice(0, Math.max(0, place))];
}

/** From the giver's side. */
export function scoreOf(boards: TableView[]): Record<'won' | 'drawn' | 'lost', number> {
  const decided = boards.filter(({ result }) => result?.kind === 'win');
  const won = decided.filter((it) => it.result?.seat === simulSeat(it)).length;
  const drawn = boards.filter(({ result }) => result?.kind === 'draw').length;
  return { won, drawn, lost: decided.length - won };
}
