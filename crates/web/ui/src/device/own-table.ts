// A table on the device, for as long as a page has it open: its clocks, and the computer's turns.
import type { Refusal } from '../api/http';
import type { TableWatcher } from '../api/socket';
import { sendCommand } from '../api/tables';
import type { Command, Snapshot } from '../api/types';
import { call, search } from './calls';

interface Attended {
  snapshot: Snapshot;
  thinks: boolean;
  again_in_ms: number;
}

const RETRY_MS = 2_000;
/** After a longer gap the clocks may have stood still, and the page must be told. */
const ASLEEP_MS = 4_000;

/** Carries the id of each table that a tab has changed. Without it, tabs follow as they attend. */
const otherTabs = globalThis.BroadcastChannel && new BroadcastChannel('qishe-tables');
const sittings = new Map<string, Sitting>();

otherTabs?.addEventListener('message', ({ data }) => void sittings.get(data)?.attend());

class Sitting {
  private shown: number | null = null;
  private attendedAt = 0;
  private thinking: { seq: number; abort: AbortController } | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private hasLeft = false;

  constructor(
    private readonly id: string,
    private readonly watcher: TableWatcher,
  ) {}

  async attend(): Promise<void> {
    let wait = RETRY_MS;
    try {
      const { snapshot, thinks, again_in_ms } = await call<Attended>(this.callTo('attend'));
      if (this.hasLeft) return;
      this.show(snapshot);
      if (!thinks) this.stopThinking();
      else if (this.thinking?.seq !== snapshot.seq) void this.think(snapshot.seq);
      wait = again_in_ms;
    } catch (error) {
      this.watcher.onRefused(error as Refusal);
      this.shown = null;
    }
    clearTimeout(this.timer);
    if (!this.hasLeft) this.timer = setTimeout(() => this.attend(), wait);
  }

  /** Shows what a command or the computer has made of the table, here and in the other tabs. */
  changed(snapshot: Snapshot): void {
    otherTabs?.postMessage(this.id);
    if (this.hasLeft) return;
    this.show(snapshot);
    void this.attend();
  }

  leave(): void {
    this.hasLeft = true;
    clearTimeout(this.timer);
    this.stopThinking();
  }

  private show(snapshot: Snapshot): void {
    const isNews = snapshot.seq !== this.shown || Date.now() - this.attendedAt > ASLEEP_MS;
    [this.shown, this.attendedAt] = [snapshot.seq, Date.now()];
    if (isNews) this.watcher.onSnapshot(snapshot);
  }

  private async think(seq: number): Promise<void> {
    this.stopThinking();
    const { signal } = (this.thinking = { seq, abort: new AbortController() }).abort;
    try {
      const thought = await search<{ wait_ms: number }>({ ...this.callTo('think'), signal });
      await new Promise((resolve) => setTimeout(resolve, thought.wait_ms));
      if (!signal.aborted) this.changed(await call({ ...this.callTo('act'), body: thought }));
    } catch (error) {
      if (signal.aborted) return;
      // It is tried again when the table is next attended.
      this.thinking = null;
      this.watcher.onRefused(error as Refusal);
    }
  }

  private stopThinking(): void {
    this.thinking?.abort.abort();
    this.thinking = null;
  }

  private callTo(deed: 'attend' | 'think' | 'act') {
    return { method: 'POST', address: `/device/tables/${this.id}/${deed}` } as const;
  }
}

/** Hands a table's snapshots to `watcher`, until the returned function is called. */
export function attend(id: string, watcher: TableWatcher): () => void {
  const sitting = new Sitting(id, watcher);
  sittings.set(id, sitting);
  void sitting.attend();
  return () => {
    sitting.leave();
    if (sittings.get(id) === sitting) sittings.delete(id);
  };
}

/** Settles after the snapshot that the command caused has been stored and handed on. */
export async function command(id: string, sent: Command): Promise<void> {
  const snapshot = await sendCommand(id, sent);
  sittings.get(id)?.changed(snapshot);
}
