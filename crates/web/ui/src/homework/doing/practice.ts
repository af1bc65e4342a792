// Finds or opens the table of a game that counts towards a task.
import { openTable, unfinishedTables } from '../../api/tables';
import type { Snapshot, TaskCard } from '../../api/types';
import { preferences } from '../../settings/preferences.svelte';

export type Practice = Extract<TaskCard, { kind: 'games' }>;

/** `start` is the game's usual first position. */
export async function unfinishedPractice(
  { game, level }: Practice,
  start: string,
): Promise<Snapshot | undefined> {
  return (await unfinishedTables()).find(
    (table) =>
      table.game === game &&
      table.start === start &&
      !table.handicap &&
      table.you.length === 1 &&
      table.seats.some((seat) => seat.level === level),
  );
}

export function openPractice({ game, level }: Practice): Promise<Snapshot> {
  return openTable({
    game,
    seats: ['me', { level }],
    private: true,
    takes_time: preferences.computerTakesTime,
  });
}
