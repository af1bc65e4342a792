// Words the marks that an imitated player's own games put on the moves of a game.
import type { CitedGame, Ply, PracticeView, PrecedentView } from '../api/types';
import { styleName } from '../games/naming';
import type { NotationName } from '../settings/preferences.svelte';
import { plyText, type Entry, type MoveMark } from '../table/score-sheet';
import { words } from './words';

export interface PracticeMark extends MoveMark {
  /** From 1. */
  ply: number;
  /** What a list says of it. */
  lines: string[];
}

function citation({ year, opponent }: CitedGame): string {
  return [year, opponent && words().against(opponent)].filter(Boolean).join(' ');
}

/** How often a move was played, and in the latest `most` games. */
function history({ games, out_of, cited }: PrecedentView, most: number): string {
  const w = words();
  const often = games !== null && out_of !== null && w.often(games, out_of);
  return [often, cited.slice(0, most).map(citation).join(w.commas)]
    .filter(Boolean)
    .join(w.semicolons);
}

/** In the order of the game, whose moves `plies` tell of. */
export function marksOf(
  { side, style, source, followed, departure }: PracticeView,
  plies: Pick<Ply, 'side'>[],
  notation: NotationName,
): PracticeMark[] {
  const w = words();
  const name = styleName(style);
  const marks = followed.map(({ ply, precedent }): PracticeMark => {
    const details = history(precedent, Infinity);
    const note = w.explained(w.played(name), details);
    return { ply, kind: 'followed', sign: w.signs.followed, note, lines: details ? [details] : [] };
  });
  if (!departure) return marks;

  const { ply, instead } = departure;
  const left = w.explained((source === 'games' ? w.left : w.leftOpenings)(name), '');
  const who = plies[ply - 1]?.side === side ? w.instead(name) : w.met;
  const text = (it: PrecedentView) => plyText(it.move, it, notation);
  const others = instead.length > 0 ? [w.explained(who, instead.map(text).join(w.commas))] : [];
  const note = [left, ...others].join(w.space);
  const counted = instead.filter(({ games }) => games !== null);
  const lines = [note, ...counted.map((it) => w.explained(text(it), history(it, 1)))];
  return [...marks, { ply, kind: 'departure', sign: w.signs.departure, note, lines }];
}

/** Where two imitations met, a move that one's player made may be where the other's games end. */
export function markAt(marks: PracticeMark[], ply: number): MoveMark | undefined {
  const here = marks.filter((mark) => mark.ply === ply);
  const shown = here.find(({ kind }) => kind === 'followed') ?? here[0];
  return shown && { ...shown, note: here.map(({ note }) => note).join(words().space) };
}

/** `entries` with the marks of those that are among the game's own first `plies`. */
export function withMarks(entries: Entry[], marks: PracticeMark[], plies = Infinity): Entry[] {
  return entries.map((entry) => ({
    ...entry,
    mark: entry.count <= plies ? markAt(marks, entry.count) : undefined,
  }));
}
