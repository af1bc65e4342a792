// The pages that a search has found so far, and how many records it finds in all.
import type { FoundRecord, RecordPage, RecordTotal } from '../api/types';

const PAGE_LENGTH = 30;
/** A search inside the records may give short pages, or empty ones, and still go on. */
const PAGES_UNASKED = 4;

export interface RecordSource {
  page(after: string): Promise<RecordPage>;
  total(): Promise<RecordTotal>;
}

export class RecordPages {
  pages = $state.raw<RecordPage[]>([]);
  trouble = $state.raw<unknown>(null);
  isWaiting = $state(false);
  /** Does again what has failed. */
  retry = () => this.extend();
  private counted = $state.raw<RecordTotal | null>(null);
  private turn = 0;

  readonly records = $derived(recordsOf(this.pages));
  readonly last = $derived<RecordPage | undefined>(this.pages[this.pages.length - 1]);
  readonly hasEnded = $derived(this.last?.next === null);
  readonly total = $derived(
    this.hasEnded ? { records: this.records.length, at_least: false } : this.counted,
  );

  constructor(private readonly source: RecordSource) {}

  /** Whether the last page stopped because the club had searched enough for one request. */
  get fellShort(): boolean {
    return !this.hasEnded && (this.last?.records.length ?? PAGE_LENGTH) < PAGE_LENGTH;
  }

  /** Adds a page's worth of records, or as many as a few requests find. */
  async extend(): Promise<void> {
    if (this.isWaiting) return;
    this.retry = () => this.extend();
    const [enough, most] = [this.records.length + PAGE_LENGTH, this.pages.length + PAGES_UNASKED];
    await this.read(this.pages, (pages) => {
      this.pages = pages;
      return this.records.length < enough && pages.length < most;
    });
  }

  /** Reads so many pages afresh. The old ones stay on show until all have come. */
  async reload(count = this.pages.length): Promise<void> {
    this.stop();
    if (count === 0) return this.extend();
    this.retry = () => this.reload(count);
    await this.read([], (pages, hasEnded) => {
      if (hasEnded || pages.length === count) this.pages = pages;
      return pages.length < count;
    });
  }

  /** Asks no more, and ignores the answers that are on their way. */
  stop(): void {
    this.turn++;
    this.isWaiting = false;
  }

  /** Goes on from `pages` until they end or `wantsMore` says no. */
  private async read(
    pages: RecordPage[],
    wantsMore: (pages: RecordPage[], hasEnded: boolean) => boolean,
  ): Promise<void> {
    const [turn, isFirst] = [++this.turn, pages.length === 0];
    [this.isWaiting, this.trouble] = [true, null];
    try {
      for (let after = isFirst ? '' : (this.last?.next ?? null); after !== null;) {
        const page = await this.source.page(after);
        if (turn !== this.turn) return;
        pages = [...pages, page];
        after = wantsMore(pages, page.next === null) ? page.next : null;
      }
      if (!this.hasEnded && (isFirst || !this.counted)) void this.count();
    } catch (error) {
      if (turn !== this.turn) return;
      this.trouble = error;
    }
    this.isWaiting = false;
  }

  /** The list is of use without its total, so a failure only leaves that out. */
  private async count(): Promise<void> {
    this.counted = await this.source.total().catch(() => null);
  }
}

/** A record that is changed between two requests may be on both their pages. */
function recordsOf(pages: RecordPage[]): FoundRecord[] {
  const all = pages.flatMap(({ records }) => records);
  return all.filter(({ id }, place) => all.findIndex((it) => it.id === id) === place);
}
