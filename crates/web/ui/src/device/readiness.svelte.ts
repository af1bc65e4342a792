// Sets this browser up to do without the club, and knows how far that has come.
import { SvelteMap } from 'svelte/reactivity';
import { club } from '../api/club.svelte';
import { Refusal } from '../api/http';
import type { GameKind } from '../api/types';
import { canStore } from './documents';
import { PARTS, type DataFile, type Part } from './file-names';
import { IS_SINGLE, isAtHand, keep, listing, MODULE, SITE } from './files';
import { IS_POCKET, reach } from './reach.svelte';

/** Only over HTTPS or on the same machine does a browser keep a site. */
export const CAN_INSTALL = !IS_SINGLE && isSecureContext && 'serviceWorker' in navigator;

export const SAVES_DATA = Boolean(Object(Object(navigator).connection).saveData);

export interface Progress {
  size: number;
  /** From 0 to 1. */
  share: number;
  isReady: boolean;
  isComing: boolean;
}

class Readiness {
  files = $state.raw<DataFile[] | null>(null);
  /** Whether the pages and the module are kept. */
  hasApp = $state(false);
  /** Whether a newer version waits for the last tab of this one to close. */
  hasUpdate = $state(false);
  storage = $state<'persistent' | 'evictable' | 'unavailable' | null>(null);
  trouble = $state.raw<unknown>(null);
  isFetching = $state(false);
  /** Of each file that is kept or on its way. One that is kept has Infinity. */
  private readonly bytes = new SvelteMap<string, number>();
  private isWanted = $state.raw<(file: DataFile) => boolean>(() => false);
  private persisting: Promise<void> | null = null;

  progress(game: GameKind, part: Part): Progress {
    const files = (this.files ?? []).filter((it) => it.game === game && it.part === part);
    const sum = (count: (file: DataFile) => number) =>
      files.reduce((all, it) => all + count(it), 0);
    const size = sum((it) => it.size);
    const share = sum((it) => Math.min(it.size, this.bytes.get(it.path) ?? 0)) / (size || 1);
    const needed = (this.files ?? []).filter(neededFor(game, part));
    const isReady = this.hasApp && needed.every((it) => this.has(it));
    return { size, share, isReady, isComing: this.isFetching && needed.every(this.isWanted) };
  }

  get isComplete(): boolean {
    return this.hasApp && (this.files?.every((it) => this.has(it)) ?? false);
  }

  get isFetchingAll(): boolean {
    return this.isFetching && (this.files?.every(this.isWanted) ?? false);
  }

  /** Finds what is kept. */
  async look(): Promise<void> {
    const files = await listing();
    for (const { path } of files) if (await isAtHand(path)) this.bytes.set(path, Infinity);
    const worker = CAN_INSTALL ? await navigator.serviceWorker.getRegistration(SITE) : undefined;
    this.hasApp = IS_SINGLE || (Boolean(worker?.active) && (await isAtHand(MODULE)));
    [this.files, this.hasUpdate] = [files, Boolean(worker?.active && worker.waiting)];
  }

  /** A browser may put the question to its person, so it waits until something is at stake. */
  askToPersist(): Promise<void> {
    return (this.persisting ??= (async () => {
      if (!(await canStore())) return void (this.storage = 'unavailable');
      this.storage = 'evictable';
      if (await navigator.storage?.persist?.().catch(() => false)) this.storage = 'persistent';
    })());
  }

  fetchAll(): Promise<void> {
    this.isWanted = () => true;
    return this.goOn();
  }

  fetchPart(game: GameKind, part: Part): Promise<void> {
    const before = this.isWanted;
    this.isWanted = (file) => before(file) || neededFor(game, part)(file);
    return this.goOn();
  }

  /** Fetches what has been asked for and is not yet here, that which plays first. */
  async goOn(): Promise<void> {
    if (this.isFetching || !CAN_INSTALL) return;
    [this.isFetching, this.trouble] = [true, null];
    try {
      await this.look();
      if (!this.files?.some(this.isWanted)) return;
      await install();
      await keep(MODULE);
      this.hasApp = true;
      for (let file = this.next(); file; file = this.next()) await this.fetchFile(file);
      await this.look();
    } catch (error) {
      const isUnreached = error instanceof Refusal && error.code === 'not_fetched';
      this.trouble = isUnreached ? new Refusal('offline') : error;
    } finally {
      this.isFetching = false;
    }
  }

  private has({ path }: DataFile): boolean {
    return this.bytes.get(path) === Infinity;
  }

  private next(): DataFile | undefined {
    const lacking = (this.files ?? []).filter((it) => this.isWanted(it) && !this.has(it));
    return lacking.sort((a, b) => PARTS.indexOf(a.part) - PARTS.indexOf(b.part))[0];
  }

  private async fetchFile({ path }: DataFile): Promise<void> {
    let bytes = 0;
    await keep(path, (count) => this.bytes.set(path, (bytes += count)));
    this.bytes.set(path, Infinity);
  }
}

function neededFor(game: GameKind, part: Part): (file: DataFile) => boolean {
  return (file) => file.game === game && PARTS.indexOf(file.part) <= PARTS.indexOf(part);
}

/** Settles once a service worker has the pages, and the browser remembers whose it is. */
async function install(): Promise<void> {
  const { serviceWorker } = navigator;
  const script = new URL(IS_POCKET ? 'sw.js?pocket' : 'sw.js', SITE);
  const known = await serviceWorker.getRegistration(SITE);
  const registration =
    known?.scope === SITE.href && known.active
      ? known
      : await serviceWorker.register(script).catch(() => undefined);
  const worker = registration?.active ?? registration?.installing ?? registration?.waiting;
  while (worker?.state !== 'activated') {
    if (!worker || worker.state === 'redundant') throw new Refusal('offline');
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  }
  if (reach.isSetUp) return;
  reach.isSetUp = true;
  await club.identify();
}

export const readiness = new Readiness();

/** So that one visit is enough. Someone who is saving data is left to ask. */
export function setUpUnasked(): void {
  if (!SAVES_DATA) void readiness.fetchAll();
}
