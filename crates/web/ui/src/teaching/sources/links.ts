// Finds what a pasted link names.

/** A game's record has the id of its table. */
export function linkedRecord(text: string): string | undefined {
  return /\/[rt]\/([\w-]+)/.exec(text)?.[1];
}

/** What is no link is taken for an id. */
export function linkedPuzzle(text: string): string {
  return /\/p\/([\w-]+)/.exec(text)?.[1] ?? text.trim();
}
