// Whose the device is just now, and what becomes of their documents when that changes.
import { club } from '../api/club.svelte';
import { Refusal, shownUser } from '../api/http';
import type { Me } from '../api/types';
import { catalogue } from '../i18n/language.svelte';
import { readStored, writeStored } from '../settings/stored';
import { erase, handOver } from './documents';
import { IS_POCKET, MEMORY_KEY, MEMORY_VERSION } from './reach.svelte';
import { inTurn } from './runner';

export interface Owner {
  id: string;
  name: string;
}

interface Memory {
  /** As the club last said. */
  me?: Me;
  /** The id of someone who has no account. */
  standIn?: string;
  /** The name of the guest that was made for them, until its id is known. */
  heir?: string;
  /** Who has logged out without the club's hearing of it. */
  departed?: string;
}

/** A pocket has one player. */
const POCKET_OWNER = '00000000000000';

const NOBODY: Me = {
  ...{ user: null, logged_out: false, kept_out: null, engines: [] },
  ...{ version: import.meta.env.VERSION, lan_addresses: [], loopback_only: false },
  club: {
    ...{ name: '', announcement: '', open_to_guests: true, open_to_members: false },
    ...{ hall_chat: false, private_messages: false, members_organise: false },
  },
};

const standInName = catalogue({ en: 'Player', zh: '棋友' });

export function recall(): Memory {
  return IS_POCKET ? {} : readStored(MEMORY_KEY, MEMORY_VERSION);
}

export function remember(changes: Memory): void {
  writeStored(MEMORY_KEY, MEMORY_VERSION, { ...recall(), ...changes });
}

/** The club's door and its outside engines mean nothing while it is away. */
export function lastMe(): Me {
  return { ...(recall().me ?? NOBODY), kept_out: null, engines: [] };
}

export function currentOwner(): Owner {
  // A guest that has just been made is remembered a moment before it is shown.
  const user = club.user ?? recall().me?.user;
  if (club.loginEnded || (shownUser.id && shownUser.id !== user?.id))
    throw new Refusal('login_ended');
  return user ?? { id: IS_POCKET ? POCKET_OWNER : standIn(), name: standInName() };
}

function standIn(): string {
  const id = recall().standIn ?? Math.random().toFixed(7).slice(2).padStart(14, '0');
  remember({ standIn: id });
  return id;
}

/** Takes the club's word on who we are. A guest that was made for the stand-in gets what it had. */
export async function hearMe(me: Me): Promise<void> {
  const [{ standIn, heir }, { user }] = [recall(), me];
  if (!standIn || !user || user.name !== heir) return remember({ me });
  await inTurn(async () => {
    await handOver(standIn, user.id);
    remember({ me, standIn: undefined, heir: undefined });
  }).catch(() => remember({ me }));
}

/** Whoever had the device has gone. Nobody can come back to a stand-in, nor to `lost`. */
export async function vacate(lost?: Owner | null): Promise<void> {
  const { me, standIn } = recall();
  const nobody = me && { ...me, user: null, logged_out: false };
  remember({ me: nobody, standIn: undefined, heir: undefined });
  for (const id of [standIn, lost?.id]) if (id) await erase(id).catch(() => {});
}
