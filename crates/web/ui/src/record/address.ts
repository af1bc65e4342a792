// The address of an open record, at the move on show.
import { analysisPath, recordPath } from '../shell/paths';
import { writePlace } from './place';
import type { RecordViewer } from './viewer.svelte';
import { branchesOf, type Branch } from './walks';

/** Without a record to name, it holds every line: `&moves=h8_i9_j8&also=1.h9_g8-2.g7`. */
export function addressOf(viewer: RecordViewer): string {
  const { record, place } = viewer;
  if (record.id) return recordPath(record.id) + writePlace(place);
  const [main, ...others] = branchesOf(viewer.tree);
  const also = others.map(({ shared, moves }) => `${shared}.${moves.join('_')}`).join('-');
  const parts = [
    analysisPath(viewer.request(main?.moves ?? [])),
    also && `also=${also}`,
    place.ply < viewer.moves.length && `ply=${place.ply}`,
    writePlace({ ...place, ply: 0 }).slice(1),
  ];
  return parts.filter(Boolean).join('&');
}

/** A record that was opened as a part of a collection. */
export interface Within {
  collection: string;
  record: string;
}

/** The page's own address, which a shared link is not. Our copy of a record is in no collection. */
export function addressWithin(viewer: RecordViewer, within: Within | undefined): string {
  const address = addressOf(viewer);
  if (within?.record !== viewer.record.id) return address;
  return `${address}${address.includes('?') ? '&' : '?'}in=${encodeURIComponent(within.collection)}`;
}

/** The lines of an analysis board's address. */
export function readBranches(query: URLSearchParams): Branch[] {
  const movesIn = (text: string | null = '') => [...(text?.match(/[^_\s]+/g) ?? [])];
  const others = [...(query.get('also') ?? '').matchAll(/(\d+)\.(\w+)/g)];
  return [
    { shared: 0, moves: movesIn(query.get('moves')) },
    ...others.map(([, shared, moves]) => ({ shared: Number(shared), moves: movesIn(moves) })),
  ];
}
