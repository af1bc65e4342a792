// Fetches a range of a chapter's records, a few at a time.
import { get, Refusal } from '../api/http';
import { readRecord } from '../api/records';
import type { RecordView } from '../api/types';
import type { Range } from './range';

const AT_ONCE = 4;

export interface Numbered {
  /** Its place in the chapter. A record that is printed alone has none. */
  number?: number;
  record: RecordView;
}

export class ChapterRecords {
  records = $state.raw<Numbered[] | null>(null);
  /** From 0 to 1. */
  progress = $state(0);
  trouble = $state.raw<unknown>(null);
  private turn = 0;
  /** A second try, or a wider range, asks only for what is missing. */
  private readonly known: Record<string, RecordView> = {};

  constructor(
    private readonly collection: string,
    private readonly chapter: string,
  ) {}

  async fetch(range: Range): Promise<void> {
    const turn = ++this.turn;
    [this.records, this.progress, this.trouble] = [null, 0, null];
    try {
      const ids = await this.list(range);
      const read: (RecordView | null)[] = [];
      while (read.length < ids.length && turn === this.turn) {
        this.progress = read.length / ids.length;
        const some = ids.slice(read.length, read.length + AT_ONCE);
        read.push(...(await Promise.all(some.map((id) => this.read(id)))));
      }
      if (turn !== this.turn) return;
      this.records = read.flatMap((record, at) =>
        record ? { number: range.from + at, record } : [],
      );
    } catch (error) {
      if (turn === this.turn) this.trouble = error;
    }
  }

  stop(): void {
    this.turn++;
  }

  private async list({ from, to }: Range): Promise<string[]> {
    const ids: string[] = [];
    for (let after = from - 1; after < to;) {
      const query = { chapter: this.chapter, after };
      const page = await get('/app/collections/{id}/records', { id: this.collection, query });
      ids.push(...page.records.map(({ id }) => id));
      after = Number(page.next ?? to);
    }
    return ids.slice(0, to - from + 1);
  }

  /** Null for one that has been deleted since it was listed. */
  private async read(id: string): Promise<RecordView | null> {
    try {
      return (this.known[id] ??= await readRecord(id));
    } catch (error) {
      if (error instanceof Refusal && error.code === 'no_such_record') return null;
      throw error;
    }
  }
}
