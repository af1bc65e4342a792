// The records of a chapter that are on show, and those of them that are selected.
import { Fetched } from '../api/fetched.svelte';
import type { FoundRecord } from '../api/types';
import { landing, type Step } from './order';
import { changeCollection, readChapter } from './requests';

/** How far a chapter is read, unasked, in order to show the reader's place. */
const FARTHEST_PLACE = 300;

interface Shown {
  records: FoundRecord[];
  next: string | null;
}

export class Chapter {
  readonly answer = new Fetched(() => this.read());
  private chosen = $state.raw<string[]>([]);
  readonly records = $derived(this.answer.value?.records ?? []);
  readonly selected = $derived(this.records.filter(({ id }) => this.chosen.includes(id)));

  private wanted = 1;
  /** Whether what is on show may no longer be in the club's order. */
  private isStale = true;
  private steps: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly collection: string,
    private readonly title: string,
    private readonly place: string | null,
  ) {}

  get selectedIds(): string[] {
    return this.selected.map(({ id }) => id);
  }

  select(id: string, isSelected: boolean): void {
    const others = this.selectedIds.filter((other) => other !== id);
    this.chosen = isSelected ? [...others, id] : others;
  }

  selectShown(): void {
    this.chosen = this.records.map(({ id }) => id);
  }

  clear(): void {
    this.chosen = [];
  }

  /** Reads again as many as are on show. */
  refresh(): Promise<void> {
    this.isStale = true;
    return this.answer.refresh();
  }

  extend(): Promise<void> {
    this.wanted = this.records.length + 1;
    return this.answer.refresh();
  }

  landing(step: Step): string | null | undefined {
    const ids = this.records.map(({ id }) => id);
    return this.leavesTheShown(step) ? null : landing(ids, this.selectedIds, step);
  }

  /** Quick taps each count, and each starts from the order that the last one left. */
  move(step: Step): Promise<void> {
    const moved = this.steps.then(() => this.moveNow(step));
    this.steps = moved.catch(() => {});
    return moved;
  }

  private async moveNow(step: Step): Promise<void> {
    if (this.leavesTheShown(step)) await this.extend();
    const before = this.landing(step);
    if (before === undefined || this.answer.trouble) return;
    const change = { type: 'put', records: this.selectedIds, chapter: this.title, before } as const;
    await changeCollection(this.collection, change).finally(() => this.refresh());
  }

  /** A step down lands in front of the next record but one, which may not be on show yet. */
  private leavesTheShown(step: Step): boolean {
    if (step === 'up' || !this.answer.value?.next) return false;
    return this.records.slice(-2).some(({ id }) => this.chosen.includes(id));
  }

  private async read(): Promise<Shown> {
    let shown = this.isStale ? null : this.answer.value;
    const seeksPlace = this.answer.value === null && this.place !== null;
    const wantsMore = ({ records }: Shown) =>
      records.length < this.wanted ||
      (seeksPlace &&
        records.length < FARTHEST_PLACE &&
        !records.some((it) => it.id === this.place));
    while (!shown || (shown.next && wantsMore(shown))) {
      const known: FoundRecord[] = shown?.records ?? [];
      const page = await readChapter(this.collection, this.title, Number(shown?.next ?? 0));
      // A change in another tab can shift a record from one page into the next.
      const fresh = page.records.filter(({ id }) => !known.some((it) => it.id === id));
      shown = { records: [...known, ...fresh], next: page.next ?? null };
    }
    [this.wanted, this.isStale] = [shown.records.length, false];
    return shown;
  }
}
