// Names collections and their puzzles, and finds the way through one.
import type { Collection, CollectionHeading, CollectionItem, ProblemBook } from '../api/types';
import { gameWords } from '../games/words';
import { language } from '../i18n/language.svelte';
import { words } from './words';

export function bookTitle({ chinese, english }: ProblemBook): string {
  return language.current === 'zh' ? `《${chinese}》` : `${english} (${chinese})`;
}

export function collectionTitle(heading: CollectionHeading): string {
  if (heading.kind === 'ladder') return `${gameWords().games[heading.game]} · ${words().ladder}`;
  if (heading.kind === 'book') return bookTitle(heading.book);
  return heading.kind === 'set' ? heading.title || words().untitled : words().loose;
}

export function itemTitle(
  { number, title }: Pick<CollectionItem, 'number' | 'title'>,
  heading?: CollectionHeading,
): string {
  if (heading?.kind === 'ladder') return words().stage(number ?? 0);
  return [number && words().problem(number), title].filter(Boolean).join(' ');
}

export function isSolved({ mark }: CollectionItem): boolean {
  return mark !== null && mark !== 'shown';
}

/** The first that can be opened after the one that has `id`. */
export function nextItem({ items }: Collection, id: string): CollectionItem | undefined {
  const later = items.slice(items.findIndex((it) => it.id === id) + 1);
  return later.find(({ state }) => state === 'open');
}

/** Where to go on. */
export function firstUnsolved({ heading, items }: Collection): CollectionItem | undefined {
  if (heading.kind === 'ladder') return items[heading.stage];
  return items.find((it) => it.state === 'open' && !isSolved(it));
}
