// Finds what pasted links name.

function linked(text: string, pattern: RegExp): string[] {
  // A field of one line may run pasted lines together.
  return [...text.replace(/https?:/g, ' $&').matchAll(pattern)].flatMap((match) => match[1] ?? []);
}

/** A game's record has the id of its table. */
export const linkedRecords = (text: string) => linked(text, /\/[rt]\/([\w-]+)/g);

export const linkedPuzzles = (text: string) => linked(text, /\/p\/(\w+)/g);
