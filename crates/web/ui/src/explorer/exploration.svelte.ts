// Keeps an answer from the library's counts in step with its question, such as the board.
import type { GameKind, JudgeRequest } from '../api/types';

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

export class Exploration<Question, Answer extends { counting: boolean }> {
  answer = $state.raw<Answer | null>(null);
  trouble = $state.raw<unknown>(null);
  /** The answer is to an earlier question. It stays on show, but its moves must not be played. */
  isStale = $state(false);
  retry = () => {};

  constructor(private readonly ask: (request: Question) => Promise<Answer>) {}

  /** Asks, and asks again while the counts are behind, until the returned function is called. */
  follow(request: Question): () => void {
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
