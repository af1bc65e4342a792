// A call to the module: it is given the documents that it needs, and what it writes is stored before
// its answer is shown.
import { club } from '../api/club.svelte';
import { Refusal } from '../api/http';
import type { DeviceStanding, Refusal as WireRefusal } from '../api/types';
import { commit, read, type Documents } from './documents';
import { hasTablebase } from './files';
import { currentOwner, type Owner } from './owner';
import { IS_POCKET } from './reach.svelte';
import { apart, inTurn, type Runner } from './runner';

export interface Call {
  method: 'GET' | 'POST';
  address: string;
  body?: unknown;
  /** Unless it is whoever the page is showing. */
  owner?: Owner;
  /** Unless it is the present. */
  now?: number;
  /** Whether the club has just allowed this very analysis. */
  isPermitted?: boolean;
  /** Takes the lines of a streamed answer. */
  hear?(news: unknown): void;
  signal?: AbortSignal;
}

type OwnedCall = Call & { owner: Owner };

type Reply =
  | { reply: 'needs'; keys: string[] }
  | { reply: 'answer'; body: unknown; writes: Documents }
  | { reply: 'refused'; error: WireRefusal };

/** The club's last word, until the module has taken it in. */
const STANDINGS = 'page/standings';

/** Told the keys of whatever the module has stored, and for which call. */
export const storage: { onWrite(keys: string[], by: Call): void } = { onWrite() {} };

export async function call<T>(wanted: Call): Promise<T> {
  if (!club.me) await club.identify();
  return inTurn(async (runner) => carryOut(runner, await prepared(runner, wanted)));
}

/** For a call that takes long. Its `signal` stops it. */
export async function search<T>(wanted: Call): Promise<T> {
  if (!club.me) await club.identify();
  const ready = await inTurn((runner) => prepared(runner, wanted));
  return apart((runner) => carryOut(runner, ready));
}

/** They wait for the next call, so that the module is not loaded for them alone. */
export async function noteStandings(owner: Owner, standings: DeviceStanding[]): Promise<void> {
  await commit(owner.id, {}, { [STANDINGS]: JSON.stringify({ now: Date.now(), body: standings }) });
}

async function prepared(runner: Runner, wanted: Call): Promise<OwnedCall> {
  const owner = wanted.owner ?? currentOwner();
  const noted = await read(owner.id, [STANDINGS]);
  if (noted[STANDINGS]) {
    const heard = JSON.parse(noted[STANDINGS]);
    await carryOut(runner, { ...heard, method: 'POST', address: '/device/standings', owner });
    await commit(owner.id, noted, { [STANDINGS]: null });
  }
  return { ...wanted, owner };
}

async function carryOut<T>(runner: Runner, wanted: OwnedCall): Promise<T> {
  const { method, address, body, owner, hear, signal } = wanted;
  const fields = {
    ...{ method, address, body, user: owner.id, name: owner.name },
    zone_minutes: -new Date().getTimezoneOffset(),
    seed: Math.floor(Math.random() * Number.MAX_SAFE_INTEGER),
    has_club: !IS_POCKET,
    has_tablebase: await hasTablebase(),
    is_permitted: wanted.isPermitted ?? false,
  };
  let stored: Documents = {};
  let told = 0;
  for (;;) {
    let reply = null as Reply | null;
    let count = 0;
    const text = JSON.stringify({ ...fields, now: wanted.now ?? Date.now(), stored });
    const listen = (line: string) => {
      const news = JSON.parse(line);
      if ('reply' in news) reply = news;
      // A call that is made again begins by saying the same.
      else if (++count > told) {
        told = count;
        hear?.(news);
      }
    };
    if (!(await runner.run(text, listen, signal)) || !reply) continue;
    if (reply.reply === 'refused') throw Refusal.from(reply.error);
    if (reply.reply === 'needs') {
      stored = { ...stored, ...(await read(owner.id, reply.keys)) };
    } else if (await isStored(wanted, stored, reply.writes)) {
      return reply.body as T;
    } else {
      stored = {};
    }
  }
}

async function isStored(by: OwnedCall, seen: Documents, writes: Documents): Promise<boolean> {
  const keys = Object.keys(writes);
  if (keys.length === 0) return true;
  if (!(await commit(by.owner.id, seen, writes))) return false;
  storage.onWrite(keys, by);
  return true;
}
