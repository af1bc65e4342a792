// A place in a record as its address has it. It names moves, since every edit renumbers the nodes.

export interface Place {
  /** How many plies are on the board. */
  ply: number;
  /** The move at each ply where the line leaves the first choice; the first ply is at 0. */
  choices: (string | undefined)[];
  /** The digest of the moves on the board, which finds them when the first choices have changed. */
  digest?: number;
  flipped: boolean;
}

export const EMPTY_DIGEST = 0x811c9dc5;

/** The digest of a line that goes on with `move`. It is FNV-1a, and links depend on it. */
export function extendDigest(digest: number, move: string): number {
  for (const letter of `${move} `) digest = Math.imul(digest ^ letter.charCodeAt(0), 0x01000193);
  return digest >>> 0;
}

/** As in `?ply=9&via=3.b0c2_7.g3g4&at=1k3f9z&flipped=1`. Whatever cannot be read is left out. */
export function readPlace(search: string): Place {
  const query = new URLSearchParams(search);
  const choices: Place['choices'] = [];
  for (const [, ply, move] of (query.get('via') ?? '').matchAll(/([1-9]\d{0,4})\.([a-z\d]+)/g))
    choices[Number(ply) - 1] = move;
  const ply = Number(/^\d+$/.exec(query.get('ply') ?? '')?.[0] ?? 0);
  const at = /^[a-z\d]{1,7}$/.exec(query.get('at') ?? '')?.[0];
  return { ply, choices, ...(at && { digest: parseInt(at, 36) }), flipped: query.has('flipped') };
}

export function writePlace({ ply, choices, digest, flipped }: Place): string {
  const via = choices.flatMap((move, index) => (move ? `${index + 1}.${move}` : [])).join('_');
  const parts = [
    ply > 0 && `ply=${ply}`,
    via && `via=${via}`,
    ply > 0 && digest !== undefined && `at=${digest.toString(36)}`,
    flipped && 'flipped=1',
  ];
  const query = parts.filter(Boolean).join('&');
  return query && `?${query}`;
}
