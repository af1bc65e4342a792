// The entrants in a roster's rows, and what is wrong with any of them.
import type { DetailColumns } from '../../roster/details';
import type { Entry } from '../../roster/entries';
import type { Layout } from '../../roster/layout';

export const LONGEST_NAME = 40;
const UNRATED = /^([-–—/]*|无|無|暂无|none|n\/?a|unr(ated)?\.?)$/i;

export type Fault = 'long_name' | 'long_team' | 'bad_rating' | 'twice' | 'entered';

export interface Line {
  name: string;
  team: string;
  /** As it was written. */
  rating: string;
}

/** Null for no rating, and undefined for what cannot be one. */
export function readRating(text: string): number | null | undefined {
  const plain = text
    .normalize('NFKC')
    .trim()
    .replace(/^(\d)[, ](\d{3})/, '$1$2');
  if (UNRATED.test(plain)) return null;
  const rating = /^\d+(\.\d+)?$/.test(plain) ? Math.round(Number(plain)) : Infinity;
  return rating <= 9999 ? rating : undefined;
}

export function linesOf(
  { rows, heading }: Layout,
  entries: Entry[],
  columns: DetailColumns,
  fillsTeams: boolean,
): Line[] {
  const headings = rows[heading] ?? [];
  const firstName = Math.min(...entries.map(({ column }) => column));
  /** A second block of columns has the first one's headings. */
  const beside = ({ column }: Entry, detail: number) => {
    const shifted = detail + column - firstName;
    return heading >= 0 && headings[shifted] === headings[detail] ? shifted : detail;
  };
  const cell = (entry: Entry, detail: number | null, looksUp = false) => {
    if (detail === null) return '';
    const column = beside(entry, detail);
    let { row } = entry;
    while (looksUp && row > heading + 1 && !rows[row]?.[column]) row--;
    return rows[row]?.[column] ?? '';
  };
  return entries.map((entry) => ({
    name: entry.name,
    team: cell(entry, columns.team, fillsTeams),
    rating: cell(entry, columns.rating),
  }));
}

/** For each line. `entered` are in the field already, and namesakes differ by their teams. */
export function faultsOf(
  lines: Line[],
  entered: { name: string; team: string | null }[],
): (Fault | null)[] {
  const key = ({ name, team }: (typeof entered)[number]) => `${name.toLowerCase()}\n${team ?? ''}`;
  const taken = new Map<string, Fault>(entered.map((it) => [key(it), 'entered']));
  return lines.map((line) => {
    const earlier = taken.get(key(line));
    if (earlier) return earlier;
    taken.set(key(line), 'twice');
    if ([...line.name].length > LONGEST_NAME) return 'long_name';
    if ([...line.team].length > LONGEST_NAME) return 'long_team';
    return readRating(line.rating) === undefined ? 'bad_rating' : null;
  });
}

/** The index of the entrant whom the server's `message` is about. */
export function refusedLine(message: string): number | null {
  const number = /^entrant (\d+):/.exec(message)?.[1];
  return number ? Number(number) - 1 : null;
}
