// The part of a search that finds one player's games on one side.
import { club } from '../api/club.svelte';
import type { Seat } from '../api/types';
import { SIDES, type Search } from './search';

/** A blank name is one's own, as it is in the explorer and the dossier. */
export function playedBy(name: string, side: Seat): Partial<Search> {
  const player = name.trim();
  const who = player ? { player } : { scope: 'mine' as const, player: club.user?.name ?? '' };
  return { ...who, side: SIDES[side] };
}
