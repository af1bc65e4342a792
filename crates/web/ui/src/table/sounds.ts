// Chooses the sound for what has just happened at a table.
import type { Cells, Snapshot } from '../api/types';
import { GAME } from '../games/games';
import { cellsAfter } from '../games/position';
import { openSeat } from '../games/seats';
import type { SoundName } from '../sound/effects';
import { isOurWin } from './verdict';

/** The sound of making `changes` in the position that `table` shows. */
export function moveSound(table: Snapshot, changes: Cells): SoundName {
  if (!GAME[table.game].movesPieces) return 'stone';
  const cells = cellsAfter(table);
  return Object.keys(changes).every((square) => square in cells) ? 'capture' : 'wood';
}

/** `heard` says that the first new move is our own, which sounded when we made it. */
export function soundsBetween(before: Snapshot, after: Snapshot, heard: boolean): SoundName[] {
  const sounds: SoundName[] = [];
  const gained = after.plies.length - before.plies.length;
  const ply = after.plies[before.plies.length + (heard ? 1 : 0)];
  if (gained < 0) sounds.push('takeback');
  if (ply && Object.keys(ply.changes).length > 0) sounds.push(moveSound(before, ply.changes));

  const offered = after.offer && !before.offer && !after.you.includes(after.offer.seat);
  const called = after.status === 'playing' && before.status !== 'playing';
  const joined = openSeat(before) !== null && openSeat(after) === null;
  if (after.status === 'over' && before.status !== 'over')
    sounds.push(isOurWin(after) ? 'win' : 'end');
  else if (gained > 0 && after.check) sounds.push('check');
  else if ((offered || called || joined) && after.you.length > 0) sounds.push('offer');
  return sounds;
}
