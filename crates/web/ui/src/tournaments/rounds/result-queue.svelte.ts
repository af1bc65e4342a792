// Results on their way to the club. They go one at a time, so that typing need not wait for them.
import type { Typed } from './results';

export class ResultQueue {
  /** The first is being sent, unless that has failed. */
  unsaved = $state.raw<Typed[]>([]);
  /** Why the first could not be stored. The rest wait behind it. */
  trouble = $state.raw<unknown>(null);
  private isSending = false;

  constructor(private readonly send: (result: Typed) => Promise<void>) {}

  at(round: number, board: number): Typed[] {
    return this.unsaved.filter((it) => it.round === round && it.board === board);
  }

  add(result: Typed): void {
    this.unsaved = [...this.unsaved, result];
    void this.flush();
  }

  /** Gives up the one that failed. */
  skip(): void {
    if (!this.trouble) return;
    this.unsaved = this.unsaved.slice(1);
    void this.flush();
  }

  async flush(): Promise<void> {
    if (this.isSending) return;
    [this.isSending, this.trouble] = [true, null];
    try {
      for (let next = this.unsaved[0]; next; next = this.unsaved[0]) {
        await this.send(next);
        this.unsaved = this.unsaved.slice(1);
      }
    } catch (error) {
      this.trouble = error;
    }
    this.isSending = false;
  }
}
