// This person's friends as the club tells them, and where they stand with someone.
import { club } from '../api/club.svelte';
import type { Fetched } from '../api/fetched.svelte';
import { get } from '../api/http';
import { keepFresh, live } from '../api/live.svelte';
import type { Friends, Person } from '../api/types';
import { reach } from '../device/reach.svelte';

/** `asking` has asked us, and we have asked whoever is `asked`. */
export type Tie = 'none' | 'asking' | 'asked' | 'friend';

/** The club sends news of requests and friendships, but none of who comes and goes. */
export const PRESENCE_EVERY_MS = 15_000;

const NOBODY: Friends = { friends: [], asking: [], asked: [] };

export function mayHaveFriends(person: Person | null): boolean {
  return Boolean(person?.member && !person.bot);
}

/** Up to date for as long as the component lives. One that shows presence gives `everyMs`. */
export function followFriends(everyMs?: number): Fetched<Friends> {
  const friends = live('friends', async () =>
    mayHaveFriends(club.user) && !reach.isOut ? get('/app/friends') : NOBODY,
  );
  keepFresh(friends, everyMs);
  return friends;
}

export function tieWith(id: string, { friends, asking, asked }: Friends): Tie {
  if (friends.some(({ person }) => person.id === id)) return 'friend';
  if (asking.some((it) => it.id === id)) return 'asking';
  return asked.some((it) => it.id === id) ? 'asked' : 'none';
}
