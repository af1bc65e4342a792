// Joins two changes to one comment.

/**
 * The comment to store when someone has turned `base` into `mine`, and it is now `theirs`. If it
 * has changed meanwhile, it stays as it is, and the lines that they wrote follow it.
 */
export function mergeComments(base: string, mine: string, theirs: string): string {
  if (theirs === base) return mine;
  const known = new Set(`${base}\n${theirs}`.split('\n').map((line) => line.trim()));
  const written = mine.split('\n').filter((line) => line.trim() === '' || !known.has(line.trim()));
  return [theirs, written.join('\n').trim()].filter(Boolean).join('\n\n');
}
