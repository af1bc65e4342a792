// The columns that stand beside names in a roster of entrants: their teams and their ratings.
import { headingOf, headingWord, looksLikeName } from './cells';
import { cellsIn, columnsOf, layOut, type Layout, type Rows } from './layout';

export const DETAILS = ['team', 'rating'] as const;
export type Detail = (typeof DETAILS)[number];
export type DetailColumns = Record<Detail, number | null>;

/** The likeliest first. */
const HEADINGS: Record<Detail, RegExp[]> = {
  team: [
    /^(.{0,2}(单位|單位|队|隊)(名|名称|伍)?|teams?(name)?)$/,
    /^(.{0,2}(学校|學校|俱乐部|棋院|机构)(名称)?|(school|club)(name)?|organi[sz]ation|fed(eration)?)$/,
    /^(班[级級别]?|部门|院系|class|form|house|department)$/,
  ],
  rating: [/^(.{0,2}(等级分|等級分)|.{0,6}(rating|rtg)|elo)$/, /^(积分|積分)$/],
};
const TEAM =
  /(学校|[小中大]学|学院|棋[院社校]|俱乐部|协会|公司|[队班]|[一二三四五六七八九十附\d][中小]|实小)$|\b(school|club|college|team|academy|university|primary|high)\b/i;
const ENDS_IN_RATING = /^(.*\p{L}.*?) +(\d{3,4})$/u;

function isRating(cell: string): boolean {
  return /^\d{3,4}$/.test(cell.trim());
}

function isHeading(cell: string): boolean {
  const patterns = DETAILS.flatMap((detail) => HEADINGS[detail]);
  // A team's own name may end as a heading does.
  const isDetail = !TEAM.test(cell) && patterns.some((it) => it.test(headingWord(cell)));
  return isDetail || headingOf(cell) !== undefined;
}

/** People's names do not repeat as teams' do. */
function holdsTeams(body: Rows, column: number): boolean {
  const cells = cellsIn(body, column);
  const repeats = cells.length - new Set(cells).size;
  return (
    4 * repeats > cells.length || 2 * cells.filter((it) => TEAM.test(it)).length >= cells.length
  );
}

function holdsRatings(body: Rows, column: number): boolean {
  const cells = cellsIn(body, column);
  return cells.length > 0 && 2 * cells.filter(isRating).length >= cells.length;
}

/** Unlike a class's roster, it does not take a second column of words for more names. */
export function layOutEntrants(sheet: Rows): Layout {
  const split = (cell: string) => ENDS_IN_RATING.exec(cell.trim())?.slice(1) ?? [cell];
  const rows = sheet.map((row) => (row.length === 1 ? row.flatMap(split) : row));
  const [first = []] = rows;
  const isOneEntrant =
    rows.length === 1 && first.some((cell) => isRating(cell) || TEAM.test(cell.trim()));
  // One row alone would be read as a list of names.
  const layout = layOut(isOneEntrant ? [first, first] : rows, (row) => row.some(isHeading));
  if (layout.heading >= 0)
    return isOneEntrant ? { ...layout, rows: layout.rows.slice(0, 1) } : layout;
  const body = isOneEntrant ? layout.rows.slice(1) : layout.rows;
  const { columns, joined } = layout.choice;
  const [name, ...others] = columns;
  if (name === undefined || others.length === 0) return { ...layout, rows: body };
  const hasDetails = others.some((it) => holdsTeams(body, it) || cellsIn(body, it).some(isRating));
  const areNames = !hasDetails && (joined || others.length > 1);
  return {
    ...layout,
    rows: body,
    ...(!areNames && { choice: { columns: [name], joined: false } }),
  };
}

/** `names` are the columns that have been chosen for names. */
export function findDetails({ rows, heading }: Layout, names: number[]): DetailColumns {
  const others = columnsOf(rows).filter((column) => !names.includes(column));
  const headings = rows[heading];
  if (headings) {
    const under = (pattern: RegExp) =>
      others.filter((column) => pattern.test(headingWord(headings[column] ?? '')));
    const find = (detail: Detail) => HEADINGS[detail].flatMap(under)[0] ?? null;
    return { team: find('team'), rating: find('rating') };
  }
  // Numbers before the name are starting numbers or pupils' numbers.
  const after = others.filter((column) => column > (names[0] ?? 0));
  const holdsWords = (column: number) =>
    cellsIn(rows, column).some((cell) => TEAM.test(cell) || looksLikeName(cell));
  const rating = after.find((column) => holdsRatings(rows, column)) ?? null;
  return { team: after.find((column) => column !== rating && holdsWords(column)) ?? null, rating };
}
