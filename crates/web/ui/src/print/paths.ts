// The address of a record on paper.

export function printPath(record: string): string {
  return `/print/${record}`;
}
