// Where the device's records are listed.
import { OFFLINE_PATH } from '../shell/paths';
import { reach } from './reach.svelte';

export function shelfPath(): string {
  return reach.isOut ? '/records' : OFFLINE_PATH;
}
