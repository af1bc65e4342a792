// Keeps the games that reached a position in step with the board.
import { judgeLine, searchRecords } from '../api/records';
import type { JudgeRequest, RecordPage } from '../api/types';
import { searchQuery, type Search } from '../library/search';
import { positionSearch } from '../library/sought-board';

/** Longer than the counts wait, since a search costs the club more. */
const SETTLE_MS = 300;

export class Reaching {
  /** Only ever for the line that is followed now. */
  found = $state.raw<{ search: Search; page: RecordPage } | null>(null);
  trouble = $state.raw<unknown>(null);
  retry = () => {};
  /** One search at a time, and those that are overtaken while they wait are never sent. */
  private queue = Promise.resolve();

  /** Searches for the end of `line`, unless the returned function is called first. */
  follow(line: JudgeRequest, narrowing: Partial<Search>): () => void {
    let stopped = false;
    const find = async () => {
      try {
        if (stopped) return;
        const { position } = await judgeLine(line);
        if (stopped) return;
        const search = { ...positionSearch(line.game, position), ...narrowing };
        const page = await searchRecords(searchQuery(search, ''));
        if (!stopped) this.found = { search, page };
      } catch (error) {
        if (!stopped) this.trouble = error;
      }
    };
    this.retry = () => {
      [this.trouble, this.queue] = [null, this.queue.then(find)];
    };
    [this.found, this.trouble] = [null, null];
    const timer = setTimeout(this.retry, SETTLE_MS);
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }
}
