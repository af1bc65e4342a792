// Whom this person will not hear from.
import { club } from '../api/club.svelte';
import { post } from '../api/http';

export function isBlocked(person: string | null): boolean {
  return club.user?.blocked.some(({ id }) => id === person) ?? false;
}

export async function setBlocked(person: string, blocked: boolean): Promise<void> {
  await club.ensureUser();
  await post('/app/people/{id}/block', { id: person, body: { blocked } });
  await club.identify();
}
