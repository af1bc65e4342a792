// Lays a roster out as a table, and makes a first choice of where its names are.
import { headingOf, isChinese, looksLikeName, type Heading } from './cells';
import { itemsOf } from './lists';

export type Rows = string[][];

export interface Columns {
  columns: number[];
  /** Whether they hold the parts of one name, in this order, or a name each. */
  joined: boolean;
}

export interface Layout {
  rows: Rows;
  /** The row of headings, or -1. */
  heading: number;
  choice: Columns;
}

/** Titles and notes may stand above the headings. */
const HEADING_WITHIN = 20;
/** More names than this in a row are a list, not columns. */
const WIDEST_GRID = 4;
const ONE_WORD = /^[\p{Script=Latin}'’-]+$/u;

/** `mayHead` can rule out a row that would be taken for the headings. */
export function layOut(sheet: Rows, mayHead: (row: string[]) => boolean = () => true): Layout {
  const tidy = sheet
    .map((row) => row.map((cell) => cell.replace(/\s+/g, ' ').trim()))
    .filter((row) => row.some(Boolean));
  const isHeadedTable = (tidy[findHeading(tidy, mayHead)]?.filter(Boolean).length ?? 0) > 1;
  const divide = (cell: string) => (cell ? itemsOf(cell) : ['']);
  const rows = isHeadedTable
    ? tidy
    : tidy.map((row) => row.flatMap(divide)).filter((row) => row.some(Boolean));
  const heading = findHeading(rows, mayHead);
  const body = rows.slice(heading + 1);
  const filled = columnsOf(rows).filter((column) => cellsIn(body, column).length > 0);
  const named = filled.filter((column) => holdsNames(body, column));
  const headings = rows[heading] ?? [];

  if (headings.filter(Boolean).length > 1)
    return { rows, heading, choice: byHeadings(headings, body, named) };
  const isAllNames = named.length === filled.length;
  if (body.length === 1 || (isAllNames && named.length > WIDEST_GRID)) {
    const list = rows
      .flat()
      .filter(Boolean)
      .map((item) => [item]);
    return { rows: list, heading: -1, choice: { columns: [0], joined: false } };
  }
  const isSplit =
    named.length === 2 && body.every((row) => named.every((it) => ONE_WORD.test(row[it] ?? '')));
  // Beside numbers or sexes, a second column of names is more likely the parents'.
  const columns = isSplit || isAllNames ? named : named.slice(0, 1);
  return { rows, heading, choice: { columns, joined: isSplit } };
}

export function columnsOf(rows: Rows): number[] {
  return [...Array(Math.max(0, ...rows.map((row) => row.length))).keys()];
}

export function cellsIn(rows: Rows, column: number): string[] {
  return rows.map((row) => row[column] ?? '').filter(Boolean);
}

function holdsNames(body: Rows, column: number): boolean {
  const cells = cellsIn(body, column);
  const names = cells.filter(looksLikeName).length;
  return names > 0 && (2 * names >= cells.length || columnsOf(body).length === 1);
}

function isNumber(cell: string): boolean {
  return /^\d+$/.test(cell);
}

function findHeading(rows: Rows, mayHead: (row: string[]) => boolean): number {
  const top = rows.slice(0, HEADING_WITHIN);
  const headsNames = (cell: string) => ![undefined, 'other'].includes(headingOf(cell));
  const isKnown = (row: string[]) => row.filter(headingOf).length > 1;
  /** Words that we do not know still head a table if numbers run down under one of them. */
  const headsNumbers = (row: string[], index: number) =>
    row.filter(Boolean).length > 1 &&
    !/\d/.test(row.join()) &&
    row.some(
      (cell, column) =>
        cell &&
        isNumber(rows[index + 1]?.[column] ?? '') &&
        !cellsIn(top.slice(0, index), column).some(isNumber),
    );
  const found = [
    top.findIndex((row) => row.some(headsNames) && row.filter(Boolean).length > 1),
    top.findIndex(isKnown),
    top.findIndex((row) => row.some(headsNames)),
    top.findIndex(headsNumbers),
  ];
  return found.find((index) => index >= 0 && mayHead(rows[index] ?? [])) ?? -1;
}

function byHeadings(headings: string[], body: Rows, named: number[]): Columns {
  const under = (kind: Heading | undefined) =>
    named.filter((it) => headingOf(headings[it] ?? '') === kind);
  const [whole, [family]] = [under('whole'), under('family')];
  // Beside a surname, a bare `Name` or `名字` is the given name.
  const bare = whole.find((column) => /^\P{L}*(name|名字)(\P{L}|$)/iu.test(headings[column] ?? ''));
  const given = under('given')[0] ?? bare;
  const hasWhole = whole.some((column) => column !== given || family === undefined);
  if (!hasWhole && given !== undefined && family !== undefined) {
    const columns = cellsIn(body, family).every(isChinese) ? [family, given] : [given, family];
    return { columns, joined: true };
  }
  const [first] = [
    ...whole.filter((it) => it !== given || family === undefined),
    ...under('given'),
    ...under('loose'),
    ...under(undefined),
    ...under('family'),
  ];
  if (first === undefined) return { columns: [], joined: false };
  // A printed list often goes on in a second block of columns, under the same headings.
  return {
    columns: named.filter(
      (column) => column === first || (headings[column] && headings[column] === headings[first]),
    ),
    joined: false,
  };
}
