// Runs the server's clocks on between snapshots, and writes them as players read them.
import type { Seat, Snapshot, TableView } from '../api/types';

export const LOW_TIME_MS = 10_000;

export interface Reading {
  game: number | null;
  move: number | null;
  running: boolean;
}

/** A seat's clocks, `sinceMs` after the snapshot arrived. */
export function readClocks(table: TableView, seat: Seat, sinceMs: number): Reading | null {
  if (!table.clocks) return null;
  const running = table.ticking && table.to_act === seat;
  const left = (ms: number | null) =>
    ms === null ? null : Math.max(0, ms - (running ? sinceMs : 0));
  const { game_ms, move_ms } = table.clocks[seat];
  return { game: left(game_ms), move: left(move_ms), running };
}

/** The whole seconds before one of our flags falls, once they are few enough to count aloud. */
export function countdown(table: Snapshot, sinceMs: number): number | null {
  const seat = table.you.find((seat) => seat === table.to_act);
  const reading = seat === undefined ? null : readClocks(table, seat, sinceMs);
  if (!reading?.running) return null;
  const left = Math.min(reading.game ?? Infinity, reading.move ?? Infinity);
  return left > 0 && left <= LOW_TIME_MS ? Math.ceil(left / 1000) : null;
}

export function elapsedTime(table: Snapshot, sinceMs: number): string {
  return writeSeconds(Math.floor((table.elapsed_ms + (table.ticking ? sinceMs : 0)) / 1000));
}

/** Rounds up, so that 0:00 means that the flag has fallen. */
export function timeLeft(ms: number): string {
  return writeSeconds(Math.ceil(ms / 1000));
}

function writeSeconds(seconds: number): string {
  const twoDigits = (count: number) => String(count % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  const front = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${front}:${twoDigits(seconds)}`;
}
