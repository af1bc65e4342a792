// The engine's best lines for the position on the teaching board.
import { analyse } from '../api/study';
import type { JudgeRequest, StudyNews, Variation } from '../api/types';
import { Search } from '../study/search.svelte';

const LINES = 3;
/** Someone who is leafing through the moves needs no analysis of each. */
const SETTLE_MS = 200;

export class EngineLines {
  isOn = $state(false);
  lines = $state.raw<Variation[]>([]);
  readonly search = new Search();

  /** Analyses until the returned function is called. */
  start(line: JudgeRequest): () => void {
    const hear = (news: StudyNews) => {
      if (news.type === 'analysis') this.lines = news.analysis.lines;
    };
    this.search.start((listener) => analyse({ line, lines: LINES }, listener), hear, SETTLE_MS);
    return () => {
      this.search.stop();
      this.lines = [];
    };
  }

  get best(): Variation[] {
    return this.lines.slice(0, LINES);
  }
}
