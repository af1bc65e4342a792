// Answers that a page waits for: one that can be asked for again, and a list that comes in pages.

export class Fetched<T> {
  value = $state.raw<T | null>(null);
  trouble = $state.raw<unknown>(null);
  private latest = 0;

  constructor(private readonly ask: () => Promise<T>) {}

  /** The old answer stays until the new one comes, and a slow one never replaces a later one. */
  async refresh(): Promise<void> {
    const turn = ++this.latest;
    try {
      const value = await this.ask();
      if (turn === this.latest) [this.value, this.trouble] = [value, null];
    } catch (error) {
      if (turn === this.latest) this.trouble = error;
    }
  }

  /** Asks now, and again `everyMs` after each answer, until the returned function is called. */
  poll(everyMs: number): () => void {
    return repeat(
      () => this.refresh(),
      () => everyMs,
    );
  }
}

/** Runs `task` now, and again after each pause, until the returned function is called. */
export function repeat(task: () => Promise<unknown>, pauseMs: () => number): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let stopped = false;
  const round = async () => {
    await task();
    if (!stopped) timer = setTimeout(round, pauseMs());
  };
  void round();
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}

export class Paged<T> {
  items = $state.raw<T[]>([]);
  trouble = $state.raw<unknown>(null);
  state = $state<'more' | 'waiting' | 'ended'>('more');

  /** `ask` is given the last item so far. A page shorter than `pageLength` is the last. */
  constructor(
    private readonly pageLength: number,
    private readonly ask: (last: T | undefined) => Promise<T[]>,
  ) {}

  async extend(): Promise<void> {
    if (this.state !== 'more') return;
    [this.state, this.trouble] = ['waiting', null];
    try {
      const page = await this.ask(this.items[this.items.length - 1]);
      this.items = [...this.items, ...page];
      this.state = page.length < this.pageLength ? 'ended' : 'more';
    } catch (error) {
      [this.state, this.trouble] = ['more', error];
    }
  }
}
