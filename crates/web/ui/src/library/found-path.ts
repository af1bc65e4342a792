// The address of a record that a search has found.
import type { FoundRecord } from '../api/types';
import { writePlace } from '../record/place';
import { recordPath } from '../shell/paths';

/** By default it opens at the move where it was found. */
export function foundPath(record: FoundRecord, ply = record.ply ?? 0): string {
  return recordPath(record.id) + writePlace({ ply, choices: [], flipped: false });
}
