// The addresses of collections, of their chapters and of the records in them.
import { recordPath } from '../shell/paths';

export const COLLECTIONS_PATH = '/collections';

export function shelfPath({ mine, words }: { mine: boolean; words: string }): string {
  const query = String(
    new URLSearchParams({ ...(mine && { scope: 'mine' }), ...(words && { words }) }),
  );
  return query ? `${COLLECTIONS_PATH}?${query}` : COLLECTIONS_PATH;
}

export function collectionPath(id: string): string {
  return `${COLLECTIONS_PATH}/${id}`;
}

export function chapterPath(id: string, chapter: string): string {
  return `${collectionPath(id)}?${new URLSearchParams({ chapter })}`;
}

export function printPath(id: string, chapter: string): string {
  return `/print/${id}?${new URLSearchParams({ chapter })}`;
}

export function readingPath(collection: string, record: string): string {
  return `${recordPath(record)}?in=${collection}`;
}
