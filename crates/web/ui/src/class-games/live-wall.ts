// A class's games, asked for again and again, and what its teacher does to them.
import { Fetched, repeat } from '../api/fetched.svelte';
import { get, post } from '../api/http';
import type { ClassRound, Wall, WallCommand } from '../api/types';

export const ASK_EVERY_MS = 1_500;

/** `at` is when it came, from which its clocks run on. */
export class LiveWall extends Fetched<Wall & { at: number }> {
  constructor(readonly id: string) {
    super(async () => ({ ...(await get('/app/classes/{id}/wall', { id })), at: Date.now() }));
  }

  /** Follows it while the tab is in sight, until the returned function is called. */
  watch(): () => void {
    return repeat(
      async () => (document.hidden && this.value ? undefined : this.refresh()),
      () => ASK_EVERY_MS,
    );
  }

  pair(body: ClassRound): Promise<Wall> {
    return this.changedBy(post('/app/classes/{id}/rounds', { id: this.id, body }));
  }

  command(body: WallCommand): Promise<Wall> {
    return this.changedBy(post('/app/classes/{id}/wall', { id: this.id, body }));
  }

  /** Asking afresh drops an older answer that is on its way, and shows what a failure left. */
  private changedBy(request: Promise<Wall>): Promise<Wall> {
    return request.finally(() => this.refresh());
  }
}
