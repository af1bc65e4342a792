// Says why a board was paired as it was, and why a round cannot be.
import type { BoardView, ImpasseView } from '../../api/types';
import type { Field } from '../field';
import { words as shared } from '../words';
import { words } from './words';

const MOST_NAMED = 12;
const BREACHES = ['team_mate', 'colour_too_often', 'second_bye', 'rematch'];

export function notesOn(field: Field, { notes = [] }: BoardView): string[] {
  // A note about both players reads the same for each.
  return [...new Set(notes.map(([number, note]) => words().notes[note](field.name(number))))];
}

export function breaksRule({ notes = [] }: BoardView): boolean {
  return notes.some(([, note]) => BREACHES.includes(note));
}

export function impasseText(field: Field, { stranded, opponents, bye }: ImpasseView): string {
  const w = words().impasse;
  const names = (numbers: number[]) => {
    const named = shared().list(numbers.slice(0, MOST_NAMED).map((it) => field.name(it)));
    return numbers.length > MOST_NAMED ? w.andMore(named, numbers.length) : named;
  };
  if (stranded.length === 0) return w.noBye;
  const alone = stranded.length === 1 ? w.nobody(names(stranded)) : w.eachOther(names(stranded));
  const who = opponents.length > 0 ? w.onlyThese(names(stranded), names(opponents)) : alone;
  return `${who} ${w.byes[bye]}`.trim();
}
