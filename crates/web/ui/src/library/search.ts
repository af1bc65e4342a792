// A search of the library. The page's address and the club's route name its fields alike.
import type { Query } from '../api/routes';
import { GAMES } from '../games/games';
import { oneOf } from '../settings/stored';
import { RESULTS } from './naming';

/** The club's shelf is the one that an address need not name. */
export const SHELVES = ['club', 'mine', 'saved'] as const;

export const SIDES = ['first', 'second'] as const;
/** The order of adding is the one that an address need not name. */
export const ORDERS = ['', 'date', 'notable'] as const;

export type Search = ReturnType<typeof readSearch>;

/** An empty field asks for nothing. So does one that the club would refuse. */
export function readSearch(search: string) {
  const query = new URLSearchParams(search);
  const date = (name: string) => (isDate(query.get(name) ?? '') && query.get(name)) || '';
  const text = (name: string) => query.get(name) ?? '';
  const game = oneOf(query.get('game'), ['', ...GAMES] as const, '');
  return {
    scope: oneOf(query.get('scope'), SHELVES, 'club'),
    game,
    words: text('words'),
    player: text('player'),
    side: oneOf(query.get('side'), ['', ...SIDES] as const, ''),
    opponent: text('opponent'),
    opening: text('opening'),
    material: text('material'),
    event: text('event'),
    result: oneOf(query.get('result'), ['', ...RESULTS] as const, ''),
    from: date('from'),
    to: date('to'),
    order: oneOf(query.get('order'), ORDERS, ''),
    position: text('position'),
    pieces: game && text('pieces'),
    size: /^\d\d?$/.test(text('size')) ? text('size') : '',
    mirrored: oneOf(query.get('mirrored'), ['', 'true'] as const, ''),
  };
}

function isDate(text: string): boolean {
  const day = `${text}${'-01-01'.slice(text.length - 4)}`;
  return /^\d{4}(-\d\d){0,2}$/.test(text) && new Date(day).toJSON()?.startsWith(day) === true;
}

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

/** Year, month and day, unless that would take a guess, as for 01/02/2024. */
function inOrder(parts: string[]): string[] {
  const month = (part: string) => MONTHS.indexOf(part.slice(0, 3)) + 1;
  const named = parts.find(month);
  if (named) {
    const [year = '', ...day] = parts.filter((it) => it !== named).sort((a, b) => +b - +a);
    return [year, String(month(named)), ...day];
  }
  const [a = '', b = '', year = ''] = parts;
  if (parts.length !== 3 || year.length !== 4) return parts;
  if (+a > 12 || +a === +b) return [year, b, a];
  return +b > 12 ? [year, a, b] : [];
}

/** A year, month or day as someone might type it, in the club's form; empty if it is none. */
export function tidyDate(typed: string): string {
  const plain = typed
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
  const parts = inOrder(plain.split(/[-./,\s年月日]+/).filter(Boolean));
  const date = parts.map((part) => part.padStart(2, '0')).join('-');
  return isDate(date) ? date : '';
}

/** The fields that are not empty. */
function filled<T extends Record<string, string>>(fields: T) {
  const kept = Object.entries(fields).filter(([, value]) => value !== '');
  return Object.fromEntries(kept) as { [Name in keyof T]?: Exclude<T[Name], ''> };
}

export function searchPath(search: Search): string {
  const scope = search.scope === 'club' ? '' : search.scope;
  const query = String(new URLSearchParams(filled({ ...search, scope })));
  return query ? `/records?${query}` : '/records';
}

/** A search that asks only for `fields`. */
export function searchFor(fields: Partial<Search>): Search {
  return { ...readSearch(''), ...fields };
}

/** `after` is where the last page ended. */
export function searchQuery(
  { scope, size, mirrored, ...search }: Search,
  after: string,
): Query<'/api/v1/records'> {
  const shelf = scope === 'saved' ? ({ scope: 'mine', kind: 'saved' } as const) : { scope };
  return {
    ...shelf,
    ...filled({ ...search, after }),
    ...(size && { size: Number(size) }),
    ...(mirrored && { mirrored: true }),
  };
}

export function isNarrowed(search: Search): boolean {
  return Object.keys(filled({ ...search, scope: '', order: '' })).length > 0;
}
