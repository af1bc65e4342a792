// The address at which someone else can reach a table.
import { href } from '../api/routes';
import type { Me } from '../api/types';

export interface Invitation {
  link: string;
  /** Whether the link can work on another device. */
  travels: boolean;
}

const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;

export function invitation(page: URL, me: Me | null): Invitation {
  const here = page.origin + page.pathname;
  // A club that listens only on loopback may still be reached by name, through a proxy.
  if (!LOOPBACK.test(page.hostname)) return { link: here, travels: true };
  const address = me?.lan_addresses[0];
  return address
    ? { link: address + page.pathname, travels: true }
    : { link: here, travels: false };
}

export function qrPath(text: string): string {
  return href('/app/qr', { query: { text } });
}
