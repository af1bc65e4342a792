// Brings the club what was done on the device, and fetches how far its person has come.
import { club } from '../api/club.svelte';
import { get, post, Refusal } from '../api/http';
import type { Delivery } from '../api/types';
import { call, noteStandings } from './calls';
import { hasAny, hasDocuments } from './documents';
import { currentOwner, recall, type Owner } from './owner';
import { reach } from './reach.svelte';

/** Someone who is solving puzzles at the club is not followed move by move. */
const SETTLE_MS = 10_000;
const RETRY_MS = 60_000;

/** How the last round went, for the page that tells of it. */
export const lastRound = $state({ count: 0, owner: '', refusal: null as unknown });

let [running, queued]: (Promise<void> | null)[] = [null, null];
let timer: ReturnType<typeof setTimeout> | undefined;

export async function waiting(owner = currentOwner()): Promise<Delivery[]> {
  if (!(await hasAny(owner.id, 'outbox'))) return [];
  return call({ method: 'GET', address: '/device/outbox', owner });
}

export function syncSoon(afterMs = SETTLE_MS): void {
  clearTimeout(timer);
  timer = setTimeout(sync, afterMs);
}

/** Settles after a round that began no sooner than this call. It never fails. */
export function sync(): Promise<void> {
  if (!reach.isSetUp || reach.isOut) return Promise.resolve();
  if (running) return (queued ??= running.then(() => ((queued = null), sync())));
  // Without locks two tabs may deliver the same thing, and the club takes it once.
  const round = navigator.locks
    ? navigator.locks.request('qishe-outbox', exchangeAll)
    : exchangeAll();
  return (running = Promise.resolve(round)
    .catch(() => syncSoon(RETRY_MS))
    .finally(() => {
      running = null;
      lastRound.count++;
    }));
}

async function exchangeAll(): Promise<void> {
  const [{ user, kept_out }, { standIn }] = [club.me ?? (await club.identify()), recall()];
  if (kept_out || club.loginEnded) return;
  // Someone who has only looked has no documents, and leaves no guest behind.
  if (!user && standIn && (await hasDocuments(standIn))) await club.ensureUser();
  const owner = club.user;
  if (!owner) return;
  await deliverAll(owner);
  await noteStandings(owner, await get('/app/device/standings', {}, naming(owner)));
}

/** The cookie may change hands at any moment, and the club then refuses what names the last. */
function naming({ id }: Owner): Record<string, string> {
  return { 'Qishe-User': id };
}

async function deliverAll(owner: Owner): Promise<void> {
  let refusal: unknown = null;
  for (const body of await waiting(owner)) {
    try {
      await post('/app/device/deliveries', { body }, naming(owner));
    } catch (error) {
      if (!(error instanceof Refusal) || ['offline', 'login_ended'].includes(error.code))
        throw error;
      refusal = error;
      continue;
    }
    await call({ method: 'POST', address: '/device/outbox/delivered', body, owner });
  }
  Object.assign(lastRound, { owner: owner.id, refusal });
  if (refusal) syncSoon(RETRY_MS);
}
