// Keeps the explorer's answer in step with the board.
import { post } from '../api/http';
import type { Explored, ExplorerRequest, GameKind, JudgeRequest } from '../api/types';

/** Someone who holds an arrow key or types a name asks only where they stop. */
const SETTLE_MS = 80;
const WHILE_COUNTING_MS = 1_000;

/** A record of renju may hold a foul, which only the `claim` rule lets stand. */
export function lineOf(game: GameKind, rule: string, start: string, moves: string[]): JudgeRequest {
  return {
    game,
    rule,
    position: start,
    moves: [...moves],
    fouls: rule === 'renju' ? 'claim' : undefined,
  };
}

export class Exploration {
  answer = $state.raw<Explored | null>(null);
  trouble = $state.raw<unknown>(null);
  /** The answer is to an earlier question. It stays on show, but its moves must not be played. */
  isStale = $state(false);
  retry = () => {};

  constructor(
    private readonly ask = (request: ExplorerRequest) => post('/app/explorer', { body: request }),
  ) {}

  /** Asks, and asks again while the counts are behind, until the returned function is called. */
  follow(request: ExplorerRequest): () => void {
    let stopped = false;
    const round = async () => {
      try {
        const answer = await this.ask(request);
        if (stopped) return;
        [this.answer, this.trouble, this.isStale] = [answer, null, false];
        if (answer.counting) timer = setTimeout(round, WHILE_COUNTING_MS);
      } catch (error) {
        if (!stopped) this.trouble = error;
      }
    };
    let timer = setTimeout(round, SETTLE_MS);
    [this.isStale, this.retry] = [true, round];
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }
}
