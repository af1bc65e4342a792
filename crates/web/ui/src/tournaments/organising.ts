// Who may make a tournament.
import { club } from '../api/club.svelte';

/** Without this, a teacher still may for a class of theirs. */
export function organisesFreely(): boolean {
  return Boolean(club.user?.admin || club.settings?.members_organise);
}

export function mayOrganise(): boolean {
  return organisesFreely() || Boolean(club.user?.teacher);
}
