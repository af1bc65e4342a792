// Whether the club is in reach. It is all that the first page loads of playing without it.
import { readStored } from '../settings/stored';

/** A site, or one file, that no club serves. */
export const IS_POCKET = Boolean(globalThis.document?.querySelector('meta[name=qishe-pocket]'));

/** What this browser remembers of its person. It is there once the browser has been set up. */
export const [MEMORY_KEY, MEMORY_VERSION] = ['device', 1];

class Reach {
  /** Whether this browser can do without the club. Until then nothing is asked of the device. */
  isSetUp = $state(IS_POCKET || 'me' in readStored(MEMORY_KEY, MEMORY_VERSION));
  /** Known only in a browser that is set up. */
  club = $state<'unknown' | 'in' | 'out'>(IS_POCKET ? 'out' : 'unknown');
  /** Counts the logouts on this page. */
  departures = $state(0);

  get isOut(): boolean {
    return this.club === 'out';
  }

  /** Whether the cookie is that of someone who logged out while the club was away. */
  get owesLogout(): boolean {
    return Boolean(readStored(MEMORY_KEY, MEMORY_VERSION).departed);
  }
}

export const reach = new Reach();

/** Of a table or a record. */
export function isOnDevice(id: string): boolean {
  return id.startsWith('0000000');
}

/** Whether the club can do nothing with this table or record. */
export function lacksClub(id: string): boolean {
  return reach.isOut || isOnDevice(id);
}

export const loadDevice = () => import('./device');
