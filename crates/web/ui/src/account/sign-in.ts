// The ways in and out of the club, and where they lead.
import { club } from '../api/club.svelte';
import { reach } from '../device/reach.svelte';
import { router } from '../shell/router.svelte';

export type SignInMode = 'login' | 'register';

export function enter(mode: SignInMode, name: string, password: string): Promise<void> {
  const body = { name, password };
  if (mode === 'login') return club.changeUser('/api/v1/login', { body });
  return club.changeUser('/api/v1/accounts', { body });
}

export async function logOut(everywhere: boolean): Promise<void> {
  await club.changeUser('/api/v1/logout', { body: { everywhere } });
  reach.departures++;
  router.go(reach.isOut ? '/' : '/login');
}

/** The page that sent the person to sign in. It is always one of ours. */
export function destination(): string {
  const next = new URLSearchParams(location.search).get('next') ?? '';
  return /^(\/[\w-]+)+$/.test(next) ? next : '/';
}

/** The address of a way in that leads back to this page. */
export function signInPath(mode: SignInMode): string {
  const next = /^\/(login|register)/.test(router.path) ? destination() : router.path;
  return next === '/' ? `/${mode}` : `/${mode}?next=${next}`;
}
