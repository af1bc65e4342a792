// The club's games against a level, which the device keeps a copy of in order to go on with them.
import { club } from '../api/club.svelte';
import { href } from '../api/routes';
import type { Snapshot } from '../api/types';
import { mayGoOnAlone } from '../games/seats';
import { call } from './calls';
import { clubOrElse } from './contact';
import { commit, hasAny, read } from './documents';
import { currentOwner } from './owner';

/** Its name changes if a snapshot's form does, since the copies can be fetched again. */
const KEPT = 'page/tables-1';

async function keptTables(owner: string): Promise<Snapshot[]> {
  return JSON.parse((await read(owner, [KEPT]))[KEPT] ?? '[]');
}

async function changeKept(owner: string, change: (tables: Snapshot[]) => Snapshot[]) {
  const versions = (tables: Snapshot[]) => tables.map(({ id, seq }) => [id, seq]).join();
  const seen = await read(owner, [KEPT]);
  const before: Snapshot[] = JSON.parse(seen[KEPT] ?? '[]');
  const after = change(before).filter(mayGoOnAlone);
  if (versions(after) === versions(before)) return;
  // A copy is a precaution, and the game at the club does not stop for want of one.
  const isSettled = await commit(owner, seen, { [KEPT]: JSON.stringify(after) }).catch(() => true);
  if (!isSettled) await changeKept(owner, change);
}

export async function keepTable(table: Snapshot): Promise<void> {
  const owner = table.seats.find(({ user }) => user === club.user?.id)?.user;
  if (!owner) return;
  await changeKept(owner, (all) => {
    const isBehind = all.some(({ id, seq }) => id === table.id && seq > table.seq);
    return isBehind ? all : [table, ...all.filter(({ id }) => id !== table.id)];
  });
}

export async function keptTable(id: string): Promise<Snapshot | undefined> {
  const { user } = await club.identify();
  return user ? (await keptTables(user.id)).find((it) => it.id === id) : undefined;
}

/** Opens the device's table that goes on from this one. */
export function takeOver(table: Snapshot): Promise<Snapshot> {
  return call({ method: 'POST', address: '/device/tables/take-over', body: table });
}

/** The device's, and those of the club's that have not gone on here. */
export async function unfinishedGames(atClub: () => Promise<Snapshot[]>): Promise<Snapshot[]> {
  const owner = currentOwner();
  const fetchAndKeep = async () => {
    const tables = await atClub();
    await changeKept(owner.id, () => tables);
    return tables;
  };
  const clubs = club.user ? await clubOrElse(fetchAndKeep, () => keptTables(owner.id)) : [];
  if (!(await hasAny(owner.id, 'unfinished')) && !(await hasAny(owner.id, 'outbox'))) return clubs;
  const [own, takenOver] = await Promise.all([
    call<Snapshot[]>({ method: 'GET', address: href('/api/v1/me/games', {}), owner }),
    call<string[]>({ method: 'GET', address: '/device/tables/taken-over', owner }),
  ]);
  return [...own, ...clubs.filter(({ id }) => !takenOver.includes(id))];
}
