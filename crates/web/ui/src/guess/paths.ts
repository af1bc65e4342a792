// The address at which a record's moves are guessed.

export function guessPath(record: string): string {
  return `/guess/${record}`;
}
