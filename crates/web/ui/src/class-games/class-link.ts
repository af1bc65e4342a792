// Where the table of a class's game leads back to.
import type { Account, Snapshot } from '../api/types';
import { classPath, wallPath } from '../classes/paths';
import { givesSimul } from '../games/seats';

export function classHref(table: Snapshot, user: Account | null): string | null {
  if (!table.class || !user) return null;
  const oversees = table.you.length === 0 && (user.teacher || user.admin);
  if (oversees || givesSimul(table)) return wallPath(table.class.id);
  return user.pupil ? classPath(table.class.id) : null;
}
