// Turns a paste or a file into rows of cells.
import Papa from 'papaparse';
import { post } from '../api/http';
import type { Rows } from './layout';

export interface Sheet {
  name: string;
  rows: Rows;
}

export const LIMITS = { bytes: 1 << 20, rows: 2_000, cells: 50_000, cellLength: 20_000 };

export class Unreadable extends Error {
  constructor(readonly fault: 'too_large' | 'open_quote' | 'other_format' | 'damaged') {
    super(fault);
  }
}

function withinLimits(sheet: Rows): Rows {
  const rows = sheet.filter((row) => row.some((cell) => cell.trim()));
  const cells = rows.length * rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const hasEssay = rows.some((row) => row.some((cell) => cell.length > LIMITS.cellLength));
  if (rows.length > LIMITS.rows || cells > LIMITS.cells || hasEssay)
    throw new Unreadable('too_large');
  return rows;
}

export function parseText(text: string): Rows {
  if (text.length > LIMITS.bytes) throw new Unreadable('too_large');
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  const isCopied = 2 * lines.filter((line) => line.includes('\t')).length >= lines.length;
  const { data, errors } = Papa.parse<string[]>(lines.join('\n'), {
    // What is copied from a spreadsheet has tabs, whatever its cells hold.
    delimiter: isCopied ? '\t' : undefined,
    delimitersToGuess: [',', ';', '，', '|'],
    skipEmptyLines: 'greedy',
  });
  // It would swallow the rows after it.
  if (errors.some(({ type }) => type === 'Quotes')) throw new Unreadable('open_quote');
  return withinLimits(data);
}

/** A workbook's sheets that have anything in them, or the text of any other file. */
export async function readFile(file: File): Promise<Sheet[] | string> {
  if (file.size > LIMITS.bytes) throw new Unreadable('too_large');
  if (/\.(csv|tsv|txt)$/i.test(file.name)) return (await post('/app/text', { body: file })).text;
  if (!/\.xlsx$/i.test(file.name)) throw new Unreadable('other_format');
  const { default: readWorkbook } = await import('read-excel-file/universal');
  const sheets = await readWorkbook(file).catch(() => Promise.reject(new Unreadable('damaged')));
  const text = (cell: unknown) =>
    cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? '');
  return sheets
    .map(({ sheet, data }) => ({
      name: sheet,
      rows: withinLimits(data.map((row) => row.map(text))),
    }))
    .filter(({ rows }) => rows.length > 0);
}
