// A tournament that a page follows by asking again and again, and the commands that it sends.
import { repeat } from '../api/fetched.svelte';
import { getIfChanged, post, Refusal } from '../api/http';
import type { Tournament, TournamentCommand } from '../api/types';
import { Once } from './once';
import { withCause } from './refusals';
import { ResultQueue } from './rounds/result-queue.svelte';

const ASK_EVERY_MS = 2_000;
/** A large field is a large answer, and has many people asking for it. */
const MS_PER_ENTRANT = 6;

export class Followed {
  value = $state.raw<Tournament | null>(null);
  /** Why the last look at it failed. */
  trouble = $state.raw<unknown>(null);
  /** Why the last `attempt` failed. */
  refusal = $state.raw<unknown>(null);
  busy = $state(false);

  readonly results = new ResultQueue((result) => this.send({ type: 'result', ...result }));
  private readonly once = new Once();
  private tag: string | null = null;

  constructor(readonly id: string) {}

  /** Follows it while the tab is in sight, until the returned function is called. */
  watch(): () => void {
    return repeat(
      async () => (document.hidden && this.value ? undefined : this.refresh()),
      () => Math.max(ASK_EVERY_MS, MS_PER_ENTRANT * (this.value?.standings.length ?? 0)),
    );
  }

  async refresh(): Promise<void> {
    try {
      const news = await getIfChanged('/api/v1/tournaments/{id}', { id: this.id }, this.tag);
      if (news) this.take(news.answer, news.tag);
      this.trouble = null;
    } catch (error) {
      this.trouble = error;
      const isGone = error instanceof Refusal && error.code === 'no_such_tournament';
      if (isGone) [this.value, this.tag] = [null, null];
    }
  }

  /** An answer that was overtaken on its way is dropped. */
  take(tournament: Tournament, tag: string | null = null): void {
    if (tournament.seq >= (this.value?.seq ?? 0)) [this.value, this.tag] = [tournament, tag];
  }

  async send(body: TournamentCommand): Promise<void> {
    const ask = (headers?: Record<string, string>) =>
      post('/api/v1/tournaments/{id}/commands', { id: this.id, body }, headers);
    // Any other command does nothing more the second time.
    const addsUp = body.type === 'add_time' || body.type === 'enter';
    this.take(await (addsUp ? this.once.send(body, ask) : ask()).catch(withCause));
  }

  /** For a button with no room beside it for a refusal. Says whether it was done. */
  async attempt(command: TournamentCommand): Promise<boolean> {
    if (this.busy) return false;
    [this.busy, this.refusal] = [true, null];
    try {
      await this.send(command);
      return true;
    } catch (error) {
      this.refusal = error;
      void this.refresh();
      return false;
    } finally {
      this.busy = false;
    }
  }
}
