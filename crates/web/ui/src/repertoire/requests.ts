// The routes of repertoires. Someone who only looks leaves no guest behind.
import { club } from '../api/club.svelte';
import { get, post } from '../api/http';
import { judgeLine } from '../api/records';
import type { GameKind, JudgeRequest, RepertoireEdit } from '../api/types';

export async function hasAccount(): Promise<boolean> {
  return Boolean((club.me ?? (await club.identify())).user);
}

export async function listRepertoires() {
  return (await hasAccount()) ? get('/app/repertoire') : [];
}

export async function editRepertoire(body: RepertoireEdit) {
  await club.ensureUser();
  return post('/app/repertoire/edit', { body });
}

/** Most people have no repertoire, and for them the club need not read the record. */
export async function departuresIn(id: string) {
  return (await listRepertoires()).length > 0 ? get('/app/records/{id}/repertoire', { id }) : [];
}

const usualStarts: Partial<Record<GameKind, string>> = {};

export async function startsAsUsual({ game, position }: Omit<JudgeRequest, 'moves'>) {
  if (!position) return true;
  return position === (usualStarts[game] ??= (await judgeLine({ game, moves: [] })).start);
}
