// Keeps one version of the pages. It never takes over from an older one while that has a tab open,
// so a new version cannot break a game.
import { dataCacheOf, LISTING, nameIn, type DataFile } from './file-names';

/** Put in by the build: the app's files but for the manual's, the folder of those, and a hash of all. */
declare const BUILD: { files: string[]; manual: string; version: string };

/** The little of a service worker that is used here. Its own types cannot be loaded beside a page's. */
interface Scope {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options: { type: 'window' }): Promise<{ url: string; focus(): Promise<unknown> }[]>;
    openWindow(url: string): Promise<unknown>;
  };
  addEventListener(
    type: 'notificationclick',
    listener: (event: {
      notification: Notification;
      waitUntil(work: Promise<unknown>): void;
    }) => void,
  ): void;
  addEventListener(
    type: 'install' | 'activate',
    listener: (event: { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
  addEventListener(
    type: 'fetch',
    listener: (event: { request: Request; respondWith(answer: Promise<Response>): void }) => void,
  ): void;
}

/** A page waits no longer for a bad network. */
const PATIENCE_MS = 2_500;

const { files, manual, version } = BUILD;
const worker = globalThis as unknown as Scope;
const SITE = new URL(worker.registration.scope);
const PAGES_CACHES = `qishe-pages ${SITE.pathname} `;
const PAGES_CACHE = PAGES_CACHES + version;
const PAGE = 'index.html';

/** A club has pages at any address. A pocket has one, and its host may have others'. */
const IS_PAGE =
  location.search === '?pocket' ? /^(index\.html)?$/ : /^(?!(api|app|assets|offline)\/)/;

const urlOf = (path: string) => new URL(path, SITE).href;
const MODULES = files.filter((path) => path.endsWith('.wasm'));
const OWN_FILES = [...files.filter((path) => !MODULES.includes(path)), LISTING].map(urlOf);

async function keep(cache: Cache, url: string): Promise<void> {
  const isHashed = /-[\w-]{8,}\.\w+$/.test(url);
  const response = await fetch(url, { cache: isHashed ? 'default' : 'no-cache' });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  // Made anew, since a page may not be answered with a response that was redirected.
  await cache.put(url, new Response(await response.blob(), { headers: response.headers }));
}

async function kept(url: string): Promise<Response | undefined> {
  return caches.match(url, { cacheName: PAGES_CACHE, ignoreVary: true });
}

/** The addresses of this version's modules and data. */
async function dataFiles(): Promise<string[]> {
  const listed: DataFile[] = (await (await kept(urlOf(LISTING)))?.json()) ?? [];
  return [...MODULES, ...listed.map(({ path }) => path)].map(urlOf);
}

/** Whatever the device could do with the last version, it can do with this one. */
async function install(): Promise<void> {
  const [pages, data] = [await caches.open(PAGES_CACHE), await caches.open(dataCacheOf(SITE))];
  await Promise.all(OWN_FILES.map((url) => keep(pages, url)));
  const had = (await data.keys()).map(({ url }) => url);
  for (const url of await dataFiles()) {
    if (!had.includes(url) && had.map(nameIn).includes(nameIn(url))) await keep(data, url);
  }
}

async function activate(): Promise<void> {
  await worker.clients.claim();
  // What a still newer version is fetching is left for it to sort out.
  if (worker.registration.installing) return;
  for (const name of await caches.keys()) {
    if (name.startsWith(PAGES_CACHES) && name !== PAGES_CACHE) await caches.delete(name);
  }
  const [data, current] = [await caches.open(dataCacheOf(SITE)), await dataFiles()];
  for (const { url } of await data.keys()) if (!current.includes(url)) await data.delete(url);
}

/** The host's own page if it comes at once, since that may be newer. */
async function page(request: Request): Promise<Response> {
  const fetching = fetch(request);
  const late = new Promise<null>((resolve) => setTimeout(() => resolve(null), PATIENCE_MS));
  const fresh = await Promise.race([fetching.catch(() => null), late]);
  // A proxy in front of a club that is down answers in its place.
  if (fresh && fresh.status < 500) return fresh;
  return (await kept(urlOf(PAGE))) ?? fetching;
}

/** A newer page, which came from the host, finds its files in the cache of the worker that waits. */
async function file(request: Request): Promise<Response> {
  const { url } = request;
  return (await kept(url)) ?? (await caches.match(url, { ignoreVary: true })) ?? fetch(request);
}

/** The manual is large and is seldom read, so only what has been read is kept. */
async function fileOfManual(request: Request): Promise<Response> {
  const response = await file(request);
  if (response.ok) {
    const copy = response.clone();
    // It serves for now, even if it cannot be kept.
    caches
      .open(PAGES_CACHE)
      .then((cache) => cache.put(request.url, copy))
      .catch(() => {});
  }
  return response;
}

/** Goes to the table that a notification calls to. */
async function answerCall(notification: Notification): Promise<void> {
  notification.close();
  const tabs = await worker.clients.matchAll({ type: 'window' });
  const tab = tabs.find(({ url }) => url === notification.data);
  await (tab ? tab.focus() : worker.clients.openWindow(notification.data));
}

worker.addEventListener('notificationclick', (event) =>
  event.waitUntil(answerCall(event.notification)),
);
worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(SITE.href)) return;
  const path = new URL(request.url).pathname.slice(SITE.pathname.length);
  const isOurs = OWN_FILES.includes(request.url) || /^(assets\/|offline\/files\.json)/.test(path);
  if (request.mode === 'navigate' && IS_PAGE.test(path)) event.respondWith(page(request));
  else if (path.startsWith(manual)) event.respondWith(fileOfManual(request));
  else if (isOurs) event.respondWith(file(request));
});
