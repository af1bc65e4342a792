// The private conversations that stay open when the others are closed.
import { club } from '../api/club.svelte';
import { get } from '../api/http';

/** Whether `partner` is an admin, our teacher or our pupil. */
export async function isExempt(partner: string): Promise<boolean> {
  if ((await get('/api/v1/people/{id}', { id: partner })).person.admin) return true;
  if (!club.user?.pupil && !club.user?.teacher) return false;
  for (const { id, you, teachers } of await get('/api/v1/classes')) {
    if (you === 'applicant') continue;
    const people = you === 'pupil' ? teachers : (await get('/app/classes/{id}', { id })).pupils;
    if (people.some((it) => it.id === partner)) return true;
  }
  return false;
}
