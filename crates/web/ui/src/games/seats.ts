// Who sits where, from the point of view of the person at this screen.
import type { PeerView, Seat, SeatView, Snapshot, TableView, UserId } from '../api/types';
import { isFlippedFor } from './games';

const SEATS = [0, 1] as const satisfies Seat[];

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function atOneScreen(table: Snapshot): boolean {
  return table.you.length === 2;
}

/** Our seat, unless we hold both or neither. */
export function ownSeat(table: Snapshot): Seat | null {
  return table.you.length === 1 ? (table.you[0] ?? null) : null;
}

export function isOurTurn(table: Snapshot): boolean {
  return table.status === 'playing' && table.to_act !== null && table.you.includes(table.to_act);
}

/** One of the club's levels, or an outside engine. */
export function isComputer({ level, engine }: SeatView): boolean {
  return level !== null || engine !== undefined;
}

/** Whether `user` pauses, steps and paces the two computers at this table. */
export function directs({ exhibition }: Snapshot, user: UserId | undefined): boolean {
  return exhibition !== undefined && exhibition.director === user;
}

/** Whether we watch a game in which an evaluation can help nobody. */
export function isEvaluated({ you, seats, status }: Snapshot): boolean {
  return you.length === 0 && (status === 'over' || seats.every(isComputer));
}

/** Whether we play someone at another screen. */
export function facesPerson(table: Snapshot): boolean {
  const seat = ownSeat(table);
  return seat !== null && !isComputer(table.seats[otherSeat(seat)]);
}

/** Whether we play one of the club's own levels, and not in a tournament. */
export function facesLevel(table: Snapshot): boolean {
  const seat = ownSeat(table);
  return seat !== null && table.seats[otherSeat(seat)].level !== null && !table.tournament;
}

/** Whether a device could go on with this game of the club's. It has the last word on that. */
export function mayGoOnAlone(table: Snapshot): boolean {
  const isUnderWay = table.status === 'playing' || table.status === 'paused';
  return isUnderWay && facesLevel(table) && table.phase.kind === 'play' && !table.class;
}

/** Whether it is, or was, a game among people at a numbered table, or we have walked up to it. */
export function isInTheHall(table: Snapshot): boolean {
  return table.number !== null && (table.you.length === 0 || facesPerson(table));
}

/** The seat of the teacher who plays many pupils at once, if this is one of those boards. */
export function simulSeat(table: TableView): Seat | null {
  const giver = table.class?.simul;
  return SEATS.find((seat) => giver && table.seats[seat].user === giver) ?? null;
}

export function givesSimul(table: Snapshot): boolean {
  return table.you.some((seat) => seat === simulSeat(table));
}

/** The other program, in a direct game. */
export function peerOf({ seats }: Snapshot): PeerView | undefined {
  return seats[0].peer ?? seats[1].peer;
}

export function openSeat({ seats }: Snapshot): Seat | null {
  return SEATS.find((seat) => seats[seat].player === null && seats[seat].level === null) ?? null;
}

/** The seat drawn below the board: ours, or else the opener's, whatever its colour becomes. */
export function nearSeat(table: Snapshot): Seat {
  return ownSeat(table) ?? 0;
}

export function isUpsideDown(table: Snapshot): boolean {
  return isFlippedFor(table.game, table.seats[nearSeat(table)].side);
}
