// What the person at this page is to the classes, and how much they may know of one.
import { club } from '../api/club.svelte';
import { get, Refusal } from '../api/http';
import type { ClassCard, ClassCommand, ClassView } from '../api/types';

export type Standing =
  { is: 'running'; view: ClassView } | { is: 'attending'; card: ClassCard } | { is: 'outside' };

/** Resolves once the class has been changed and is shown as it now is. */
export type Send = (command: ClassCommand) => Promise<void>;

export function mayTeach(): boolean {
  return Boolean(club.user?.teacher || club.user?.admin);
}

export async function myClasses(): Promise<ClassCard[]> {
  return club.user ? get('/api/v1/classes') : [];
}

export async function standingIn(id: string): Promise<Standing> {
  if (!mayTeach()) {
    const card = (await myClasses()).find((it) => it.id === id);
    return card ? { is: 'attending', card } : { is: 'outside' };
  }
  try {
    return { is: 'running', view: await get('/app/classes/{id}', { id }) };
  } catch (error) {
    if (error instanceof Refusal && error.code === 'no_such_class') return { is: 'outside' };
    throw error;
  }
}
