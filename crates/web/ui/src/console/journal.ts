// What a journal entry says besides its kind: who did it, in which class, and its detail.
import type { JournalEntry } from '../api/types';
import { personName } from '../games/naming';
import { words } from './words';

function detailOf({ kind, detail }: JournalEntry): string | null {
  const w = words().journal;
  if (!detail) return null;
  switch (kind) {
    case 'renamed':
    case 'class_renamed':
      return w.formerly(kind === 'renamed' ? personName(detail) : detail);
    case 'table_closed':
      return w.table(detail);
    case 'paired':
    case 'simul_begun':
      return w.boards(Number(detail));
    case 'closed_to_class': {
      const closed = Object.entries(w.parts).filter(([part]) => detail.split(' ').includes(part));
      return w.list(closed.map(([, name]) => name));
    }
    default:
      return w.quoted(detail);
  }
}

export function particulars(entry: JournalEntry): string {
  const w = words().journal;
  const by = entry.by && w.by(personName(entry.by));
  return [detailOf(entry), entry.class && w.inClass(entry.class), by].filter(Boolean).join(' · ');
}
