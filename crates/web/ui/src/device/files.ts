// The module and its data: held by the page itself, kept in a cache, or fetched and then kept.
import { Refusal } from '../api/http';
import { isOutOfSpace } from './documents';
import { dataCacheOf, LISTING, nameIn, type DataFile } from './file-names';
import plain from './module/plain.wasm?url';
import simd from './module/simd.wasm?url';
import { IS_POCKET } from './reach.svelte';

/** A module of one function, which uses a vector instruction. */
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15,
  253, 98, 11,
];
/** A download that brings nothing for so long has died. */
const SILENCE_MS = 20_000;

export const SITE = new URL(IS_POCKET ? '.' : '/', location.href);

export const MODULE = globalThis.WebAssembly?.validate(Uint8Array.from(SIMD_PROBE)) ? simd : plain;

/** The single file's own contents, by name. */
const held = new Map(
  [...document.querySelectorAll<HTMLElement>('script[data-path]')].map((script) => [
    nameIn(script.dataset.path ?? ''),
    script,
  ]),
);

export const IS_SINGLE = held.size > 0;

const urlOf = (path: string) => new URL(path, SITE).href;

/** An insecure context has no caches, and a private window may refuse them. */
const openCache = async () => globalThis.caches?.open(dataCacheOf(SITE)).catch(() => undefined);

/** Remembers what `load` gives, unless it fails. */
function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | null = null;
  return () =>
    (loading ??= load().catch((error: unknown) => {
      loading = null;
      throw error;
    }));
}

async function fetchWhole(path: string, onbytes: (count: number) => void = () => {}) {
  const [abort, chunks] = [new AbortController(), [] as BlobPart[]];
  const watch = () => setTimeout(() => abort.abort(), SILENCE_MS);
  let timer = watch();
  try {
    const { ok, body } = await fetch(urlOf(path), { signal: abort.signal });
    if (!ok || !body) throw new Error(path);
    const reader = body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(timer);
      timer = watch();
      chunks.push(part.value);
      onbytes(part.value.length);
    }
    return new Blob(chunks);
  } catch {
    throw new Refusal('not_fetched');
  } finally {
    clearTimeout(timer);
  }
}

async function atHand(path: string): Promise<Response | undefined> {
  const script = held.get(nameIn(path));
  if (script) return fetch(`data:application/octet-stream;base64,${script.textContent}`);
  return (await openCache())?.match(urlOf(path));
}

export async function isAtHand(path: string): Promise<boolean> {
  return IS_SINGLE || (await atHand(path)) !== undefined;
}

async function store(path: string, content: Blob): Promise<void> {
  try {
    await (await caches.open(dataCacheOf(SITE))).put(urlOf(path), new Response(content));
  } catch (error) {
    throw new Refusal(isOutOfSpace(error) ? 'device_full' : 'no_storage');
  }
}

/** Fetches a file for later, and tells of each piece as it comes. */
export async function keep(path: string, onbytes?: (count: number) => void): Promise<void> {
  if (!(await isAtHand(path))) await store(path, await fetchWhole(path, onbytes));
}

export async function bytesOf(path: string): Promise<ArrayBuffer> {
  const kept = await atHand(path);
  if (kept) return kept.arrayBuffer();
  const content = await fetchWhole(path);
  // It serves for now, even if it cannot be kept.
  await store(path, content).catch(() => {});
  return content.arrayBuffer();
}

/** The service worker keeps this one, with the pages of its version. */
export const listing = once(async (): Promise<DataFile[]> => {
  const source = IS_SINGLE ? await atHand(LISTING) : await fetchWhole(LISTING);
  return JSON.parse((await source?.text()) ?? '[]');
});

export const compiled = once(async () => WebAssembly.compile(await bytesOf(MODULE)));

/** The file of that name, and the rest of its game's that are at hand, since they are wanted next. */
export async function filesWith(name: string): Promise<Map<string, ArrayBuffer>> {
  const [all, files] = [await listing(), new Map<string, ArrayBuffer>()];
  const wanted = all.find((it) => it.name === name);
  if (!wanted) throw new Refusal('device_failed', `there is no file ${name}`);
  for (const file of all.filter(({ game }) => game === wanted.game)) {
    if (file === wanted || (await isAtHand(file.path)))
      files.set(file.name, await bytesOf(file.path));
  }
  return files;
}

export async function hasTablebase(): Promise<boolean> {
  const file = (await listing()).find(({ name }) => name.endsWith('.tablebase'));
  return file !== undefined && isAtHand(file.path);
}
