// Each person's documents, in IndexedDB. A write is on the disk when its promise settles.
import { Refusal } from '../api/http';

/** By key. Null is one that does not exist. */
export type Documents = Record<string, string | null>;

const [DATABASE, VERSION, STORE] = ['qishe', 1, 'documents'];

let opening: Promise<IDBDatabase> | null = null;

function open(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, VERSION);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      const database = request.result;
      database.onclose = database.onversionchange = () => {
        database.close();
        opening = null;
      };
      resolve(database);
    };
  });
}

async function transact(mode: IDBTransactionMode, work: (store: IDBObjectStore) => void) {
  try {
    const database = await (opening ??= open());
    const transaction = database.transaction(STORE, mode, { durability: 'strict' });
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      work(transaction.objectStore(STORE));
    });
  } catch (error) {
    // Safari drops the connection of a page that has slept, and does not say so.
    opening = null;
    throw new Refusal(isOutOfSpace(error) ? 'device_full' : 'no_storage');
  }
}

export function isOutOfSpace(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'QuotaExceededError';
}

/** Calls `then` while the transaction is still open. */
function readIn(
  store: IDBObjectStore,
  owner: string,
  keys: string[],
  then: (all: Documents) => void,
) {
  const requests = keys.map((key) => [key, store.get([owner, key])] as const);
  const done = () =>
    then(Object.fromEntries(requests.map(([key, it]) => [key, it.result ?? null])));
  const last = requests[requests.length - 1]?.[1];
  if (last) last.onsuccess = done;
  else done();
}

/** An array sorts after every string. */
const allOf = (owner: string) => IDBKeyRange.bound([owner], [owner, []]);

export function canStore(): Promise<boolean> {
  return transact('readonly', () => {}).then(
    () => true,
    () => false,
  );
}

/** A browser that has no database has no documents, and can still analyse. */
export async function read(owner: string, keys: string[]): Promise<Documents> {
  let found: Documents = Object.fromEntries(keys.map((key) => [key, null]));
  const attempt = () =>
    transact('readonly', (store) => readIn(store, owner, keys, (all) => (found = all)));
  await attempt().catch(async () => (await canStore()) && attempt());
  return found;
}

/** Writes all or nothing. False if a document is no longer as it was `seen`. */
export async function commit(owner: string, seen: Documents, writes: Documents): Promise<boolean> {
  let isCurrent = false;
  await transact('readwrite', (store) =>
    readIn(store, owner, Object.keys(seen), (now) => {
      isCurrent = Object.keys(seen).every((key) => now[key] === seen[key]);
      for (const [key, text] of isCurrent ? Object.entries(writes) : []) {
        if (text === null) store.delete([owner, key]);
        else store.put(text, [owner, key]);
      }
    }),
  );
  return isCurrent;
}

/** Whether one of the module's lists has anything in it, which is known without loading the module. */
export async function hasAny(owner: string, list: 'outbox' | 'unfinished'): Promise<boolean> {
  const text = (await read(owner, [list]))[list];
  return Boolean(text) && JSON.parse(text ?? '').body?.length !== 0;
}

export async function hasDocuments(owner: string): Promise<boolean> {
  let count = 0;
  await transact('readonly', (store) => {
    const request = store.count(allOf(owner));
    request.onsuccess = () => (count = request.result);
  });
  return count > 0;
}

export function handOver(owner: string, heir: string): Promise<void> {
  return transact('readwrite', (store) => {
    const request = store.openCursor(allOf(owner));
    request.onsuccess = () => {
      const cursor = request.result;
      if (!cursor) return;
      store.put(cursor.value, [heir, (cursor.key as [string, string])[1]]);
      cursor.delete();
      cursor.continue();
    };
  });
}

export function erase(owner: string): Promise<void> {
  return transact('readwrite', (store) => store.delete(allOf(owner)));
}
