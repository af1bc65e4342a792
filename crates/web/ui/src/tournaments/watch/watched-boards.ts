// A page of a tournament's online games, asked for again and again.
import { Fetched, repeat } from '../../api/fetched.svelte';
import { get } from '../../api/http';
import type { LiveBoards } from '../../api/types';

const ASK_EVERY_MS = 1_500;

/** `at` is when it came, from which its clocks run on. */
export type Heard = LiveBoards & { at: number };

export class WatchedBoards extends Fetched<Heard> {
  constructor(wanted: () => { id: string; page: number; now: boolean }) {
    super(async () => {
      const { id, ...query } = wanted();
      return { ...(await get('/app/tournaments/{id}/boards', { id, query })), at: Date.now() };
    });
  }

  /** Follows it while the tab is in sight, until the returned function is called. */
  watch(): () => void {
    return repeat(
      async () => (document.hidden ? undefined : this.refresh()),
      () => ASK_EVERY_MS,
    );
  }
}
