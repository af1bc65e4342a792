// The routes of collections.
import { club } from '../api/club.svelte';
import { get, post } from '../api/http';
import type { CollectionCard, CollectionChange } from '../api/types';
import './refusals';

export const LONGEST_TITLE = 200;

export function findCollections(mine: boolean, words: string, before?: number) {
  const query = { scope: mine ? 'mine' : 'club', words: words || undefined, before } as const;
  return get('/app/collections', { query });
}

export async function allMyCollections(): Promise<CollectionCard[]> {
  const all: CollectionCard[] = [];
  let before: number | undefined;
  do {
    const page = await findCollections(true, '', before);
    all.push(...page.collections);
    before = page.next ?? undefined;
  } while (before !== undefined);
  return all;
}

/** If we have one of that title already, that is the one. */
export async function makeCollection(title: string) {
  await club.ensureUser();
  return post('/app/collections', { body: { title } });
}

export const openCollection = (id: string) => get('/app/collections/{id}', { id });

export const readChapter = (id: string, chapter: string, after?: number) =>
  get('/app/collections/{id}/records', { id, query: { chapter, after } });

export const visitCollection = (id: string, record: string) =>
  post('/app/collections/{id}/visit', { id, body: { record } });

export const changeCollection = (id: string, body: CollectionChange) =>
  post('/app/collections/{id}/edit', { id, body });

export const deleteCollection = (id: string) => post('/app/collections/{id}/delete', { id });
