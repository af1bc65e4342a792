// Words what has just happened at a table, to be heard and not read.
import type { Snapshot } from '../api/types';
import { squaresOf } from '../board/cells';
import { words as boardWords } from '../board/words';
import { gameWords } from '../games/words';
import { language } from '../i18n/language.svelte';
import { moveText } from '../table/score-sheet';
import { verdict } from '../table/verdict';
import { words as tableWords } from '../table/words';

/** A voice would give these characters their everyday readings: chē, jiāng, xiāng. */
const HOMOPHONES: Record<string, string> = { 车: '居', 将: '匠', 相: '象' };

function spokenMove(table: Snapshot, index: number): string {
  const [ply, move] = [table.plies[index], table.moves[index]];
  if (!ply || !move) return '';
  const [from, to] = squaresOf(move);
  if (to && language.current === 'en')
    return `${boardWords().holds(table.game, ply.changes[to] ?? '')}, ${from} to ${to}`;
  const text = [...moveText(table, index, 'chinese')].map((it) => HOMOPHONES[it] ?? it).join('');
  return `${gameWords().colours[ply.side]} ${text}`;
}

/** The most that one snapshot brings in ordinary play: a move and a forced pass. */
const LATEST = 2;

export function commentary(before: Snapshot, after: Snapshot): string {
  const added = [...after.plies.keys()].slice(before.plies.length).slice(-LATEST);
  const said = added.map((index) => spokenMove(after, index));
  const result = before.status !== 'over' && verdict(after);
  if (result) said.push(result.title);
  else if (added.length > 0 && after.check) said.push(tableWords().check);
  return said.join(boardWords().comma);
}
