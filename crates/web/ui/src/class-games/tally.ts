// A class's games, and one of them, in a line.
import type { TableView, Wall } from '../api/types';
import { sitterName } from '../console/seating';
import { words } from './words';

export function playersOf({ seats }: TableView): string {
  return seats.map(sitterName).join(' – ');
}

export function tally({ boards }: Wall): string {
  const count = (status: string) => boards.filter((it) => it.status === status).length;
  const { counts } = words();
  const parts = (['playing', 'waiting', 'paused', 'over'] as const).map(
    (status) => count(status) > 0 && counts[status](count(status)),
  );
  return parts.filter(Boolean).join(' · ') || words().noGames;
}
