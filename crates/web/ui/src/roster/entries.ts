// The entries in a roster's chosen columns. None is dropped: one that is in doubt says why.
import { headingOf, isTotal, looksLikeName, unpadded } from './cells';
import type { Columns, Layout } from './layout';

export type Doubt = 'title' | 'heading' | 'total' | 'not_a_name' | 'no_name';

export interface Entry {
  row: number;
  column: number;
  /** Empty if the row has something in it, but not here. */
  name: string;
  doubt: Doubt | null;
}

export function entriesOf({ rows, heading }: Layout, { columns, joined }: Columns): Entry[] {
  if (columns.length === 0) return [];
  const groups = joined ? [columns] : [...columns].sort((a, b) => a - b).map((column) => [column]);
  return rows.flatMap((cells, row) => {
    const entries = groups.map((group) => {
      const name = unpadded(
        group
          .map((column) => cells[column] ?? '')
          .join(' ')
          .trim(),
      );
      const parts = group.map((column) => cells[column] ?? '').filter(Boolean);
      const doubt = row > heading ? doubtAbout(parts, cells) : row < heading ? 'title' : 'heading';
      return { row, column: group[0] ?? 0, name, doubt } as const;
    });
    const filled = entries.filter(({ name }) => name);
    return filled.length > 0 ? filled : entries.slice(0, 1);
  });
}

function doubtAbout(parts: string[], row: string[]): Doubt | null {
  if (isTotal(row.find(Boolean) ?? '')) return 'total';
  if (parts.length === 0) return 'no_name';
  if (parts.every(headingOf)) return 'heading';
  // A line under the table, such as `班主任 | 王老师`.
  const isFootnote = /[:：]$/.test(row[0] ?? '') || headingOf(row[0] ?? '') === 'other';
  return !isFootnote && parts.some(looksLikeName) ? null : 'not_a_name';
}

/** A namesake gets a number, since no two accounts can share a name. */
export function numberNamesakes(names: string[]): string[] {
  const key = (name: string) => name.normalize('NFKC').toLowerCase().replace(/\s/g, '');
  const taken = new Set<string>();
  return names.map((name) => {
    let free = name;
    for (let number = 2; taken.has(key(free)); number++) free = unpadded(`${name} ${number}`);
    taken.add(key(free));
    return free;
  });
}
