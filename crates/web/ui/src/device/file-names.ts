// What the pages and the service worker agree on about the files that a device keeps.
import type { GameKind } from '../api/types';
import fingerprint from './module/fingerprint.txt?raw';

/** Each needs those before it too. */
export const PARTS = ['play', 'masters', 'study'] as const;
export type Part = (typeof PARTS)[number];

export interface DataFile {
  /** As the module asks for it. */
  name: string;
  game: GameKind;
  part: Part;
  path: string;
  size: number;
}

/** The query keeps a module from ever being given another version's list out of a cache. */
export const LISTING = `offline/files.json?${encodeURIComponent(fingerprint.trim())}`;

/** The cache of the module and its data, which outlasts the pages' versions. */
export function dataCacheOf(site: URL): string {
  return `qishe-data ${site.pathname}`;
}

/** What stays of a file's address from one version to the next: its name, less the hash. */
export function nameIn(address: string): string {
  return address.replace(/^.*\//, '').replace(/[-?].*/, '');
}
