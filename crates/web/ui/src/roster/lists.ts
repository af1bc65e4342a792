// Divides text that was typed as a list, numbered or not, into its items.
import { headingOf, isChinese, looksLikeName } from './cells';

const SEPARATOR = /[\t，、;；|]/;
/** `1.`, `2)`, `3、`, `(4)` or `⑤`, wherever in a line it stands. */
const ORDINAL = /(?:^|\s)(?:\d+[.．)）:：、](?!\d)|[(（]\d+[)）])|[①-⑳]/;
/** A bullet, or numbers before a name, or the heading over those. */
const PREFIX = /^([-*•·] *|((\d+[a-z]?|[a-z]\d{3,}|.号) +)+(?=\p{L})|\d+(?=\p{Script=Han}{2}))/iu;
const SURNAME =
  /^(.|欧阳|歐陽|司马|司馬|司徒|上官|诸葛|諸葛|东方|皇甫|尉迟|公孙|慕容|长孙|宇文|夏侯|令狐|轩辕|端木|独孤|南宫|西门|申屠|钟离|闻人|太史|澹台|呼延|赫连|濮阳)$/u;

export function itemsOf(cell: string): string[] {
  return cell
    .split(ORDINAL)
    .flatMap((part) => part.split(SEPARATOR))
    .map((item) => item.trim().replace(/。$/, ''))
    .filter(Boolean)
    .flatMap((item) => atSpaces(looksLikeName(item) ? item.replace(PREFIX, '') : item));
}

/** Spaces divide Chinese names, but belong to others. */
function atSpaces(item: string): string[] {
  const words = item.split(' ');
  const isDivided =
    words.some(isChinese) && words.every((it) => isChinese(it) || !looksLikeName(it));
  if (!isDivided || headingOf(item) === 'whole') return [item];
  const items: string[] = [];
  for (const [index, word] of words.entries()) {
    const last = items[items.length - 1] ?? '';
    const followsSurname = SURNAME.test(last) && !/^[男女\d]/.test(last) && isChinese(word);
    const endsName =
      index === words.length - 1 && word.length === 1 && looksLikeName(word) && looksLikeName(last);
    items.push(followsSurname || endsName ? items.pop() + word : word);
  }
  return items;
}
