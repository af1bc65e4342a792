// Finds the passages that hold some words, in English or in Chinese.

export interface Passage {
  title: string;
  text: string;
}

export interface Found<T> {
  /** The best comes first. */
  passages: T[];
  /** What to mark in them. */
  terms: string[];
  /** Whether they hold only a part of what was asked for, since none holds it all. */
  isPartial: boolean;
}

export interface Piece {
  text: string;
  isMarked: boolean;
}

const TERM = /\p{sc=Han}+|(?:(?!\p{sc=Han})[\p{L}\p{N}])+/gu;
const HAN = /\p{sc=Han}/gu;
const MOST_TERMS = 24;
const MOST_PARTIAL = 20;
/** How many mentions in the text a mention in the title is worth. */
const TITLE_WEIGHT = 12;
/** In Latin letters. A Chinese character takes the room of two. */
const EXCERPT_WIDTH = 150;

/** Drops case and width. Every character keeps its place, so a match can be marked in the original. */
function fold(text: string): string {
  return text.replace(/[A-Z]+|[^\0-~\p{sc=Han}]/gu, (original) => {
    const folded = original.normalize('NFKC').toLowerCase();
    return folded.length === original.length ? folded : original;
  });
}

/** An English term must begin a word, so that "rate" finds "rated" and not "separate". */
function placesOf(term: string, folded: string): number[] {
  const pattern = new RegExp(/^\w/.test(term) ? `\\b${term}` : term, 'g');
  return [...folded.matchAll(pattern)].map(({ index }) => index);
}

/** Chinese has no spaces, and most of its words are two characters long. */
function pairsIn(term: string): string[] {
  const characters = term.match(HAN) ?? [];
  return characters.length > 2 ? characters.slice(1).map((it, at) => characters[at] + it) : [term];
}

const distinct = (terms: string[]) => [...new Set(terms)].slice(0, MOST_TERMS);

export class Index<T extends Passage> {
  private readonly entries;

  constructor(passages: T[]) {
    this.entries = passages.map((it) => ({ it, title: fold(it.title), text: fold(it.text) }));
  }

  search(query: string): Found<T> {
    const terms = distinct(fold(query).match(TERM) ?? []);
    const whole = this.rank(terms, terms.length);
    if (whole.length > 0) return { passages: whole, terms, isPartial: false };
    const parts = distinct(terms.flatMap(pairsIn)).filter((it) => !/^\w\w?$/.test(it));
    return { passages: this.rank(parts, 1).slice(0, MOST_PARTIAL), terms: parts, isPartial: true };
  }

  /** Those with `needed` of the terms or more. A rare term counts for more than a common one. */
  private rank(terms: string[], needed: number): T[] {
    const tallies = this.entries.map((entry) => ({ ...entry, held: 0, score: 0 }));
    for (const term of terms) {
      const mentions = tallies.map(
        ({ title, text }) =>
          TITLE_WEIGHT * placesOf(term, title).length + placesOf(term, text).length,
      );
      const rarity = Math.log(1 + tallies.length / mentions.filter(Boolean).length);
      tallies.forEach((tally, at) => {
        const count = mentions[at];
        if (!count) return;
        tally.held += 1;
        tally.score += rarity * (1 + Math.log(count) / 2);
      });
    }
    const found = tallies.filter(({ held }) => held > 0 && held >= needed);
    return found.sort((a, b) => b.score - a.score).map(({ it }) => it);
  }
}

/** The whole text, cut where a match begins or ends. */
export function marked(text: string, terms: string[]): Piece[] {
  const [folded, marks] = [fold(text), Array<boolean>(text.length).fill(false)];
  for (const term of terms) {
    for (const at of placesOf(term, folded)) marks.fill(true, at, at + term.length);
  }
  const cuts = marks.flatMap((it, at) => (it === marks[at - 1] ? [] : at));
  return cuts.map((at, index) => ({
    text: text.slice(at, cuts[index + 1]),
    isMarked: !!marks[at],
  }));
}

/** A line or two of the text, where it holds the most of the terms. */
export function excerpt(text: string, terms: string[]): string {
  const length = Math.round(
    EXCERPT_WIDTH / (1 + (text.match(HAN)?.length ?? 0) / (text.length || 1)),
  );
  const folded = fold(text);
  const places = terms.map((term) => placesOf(term, folded));
  const termsFrom = (start: number) =>
    places.filter((all) => all.some((at) => at >= start && at < start + length / 2)).length;
  const [best = 0] = places.flat().sort((a, b) => termsFrom(b) - termsFrom(a) || a - b);
  const start = Math.max(0, best - Math.round(length / 4));
  let shown = text.slice(start, start + length);
  if (start > 0) shown = `…${shown.replace(/^[a-z]{0,12}\b[\s\p{P}]*/iu, '')}`;
  if (start + length < text.length) shown = `${shown.replace(/\s\w*$/, '')}…`;
  return shown;
}
