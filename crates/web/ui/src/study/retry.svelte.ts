// One mistake being tried again: the move on the board, and what the club made of it.
import { judgeLine } from '../api/records';
import { answerToMistake, attemptMistake, listMistakes } from '../api/study';
import { Refusal } from '../api/http';
import type { MistakeCard, MoveReview, StudyNews, View } from '../api/types';
import type { Advice } from '../board/advice';
import { GAME } from '../games/games';
import { Search } from './search.svelte';
import { adviceOf, markOf } from './score-text';

export type Stage =
  { kind: 'asking' | 'checking' } | { kind: 'solved' | 'wrong' | 'answered'; review: MoveReview };

export class Retry {
  stage = $state.raw<Stage>({ kind: 'asking' });
  /** The position after the move that is being tried. */
  tried = $state.raw<View | null>(null);
  readonly checking = new Search();

  constructor(
    readonly card: MistakeCard,
    readonly view: View,
    /** Another that waits to be solved. */
    readonly next: string | undefined,
  ) {}

  static async open(id: string): Promise<Retry> {
    const [own, open] = await Promise.all([listMistakes({ id }), listMistakes({})]);
    const [card] = own.mistakes;
    if (!card) throw new Refusal('no_such_mistake');
    const others = open.mistakes.filter((other) => other.id !== id);
    const next = others.find(({ added }) => added < card.added) ?? others[0];
    return new Retry(card, await judgeLine(card.line), next?.id);
  }

  get advice(): Advice {
    const { stage, card } = this;
    if (stage.kind === 'solved') return { mark: markOf({ ...stage.review, grade: 'good' }) };
    if (stage.kind === 'wrong') {
      const { played, grade, answer } = stage.review;
      const mark = markOf({ played, grade: grade === 'good' ? 'inaccuracy' : grade });
      return { mark, moves: answer.slice(0, 1).map(({ move }) => ({ move, label: '!' })) };
    }
    if (stage.kind !== 'answered') return {};
    const { best, best_worth } = stage.review;
    const line = { steps: best, worth: best_worth, chances: null, odds: null };
    const isSequence = GAME[card.line.game].numbersStones && best_worth.kind === 'forced';
    return isSequence ? adviceOf(card.line.game, card.side, [line]) : { moves: best.slice(0, 1) };
  }

  /** Tries a move in any notation. False if the rules refuse it. */
  async attempt(text: string): Promise<boolean> {
    const { id, line } = this.card;
    this.reset();
    this.stage = { kind: 'checking' };
    const hear = (news: StudyNews) => {
      if (news.type === 'attempted')
        this.stage = { kind: news.solved ? 'solved' : 'wrong', review: news.review };
    };
    const failed = (error: unknown) => {
      [this.stage, this.tried] = [{ kind: 'asking' }, null];
      return error;
    };
    try {
      this.tried = await judgeLine({ ...line, moves: [...line.moves, text] });
    } catch (error) {
      this.checking.trouble = failed(error);
      return false;
    }
    this.checking.start(
      (listener) =>
        attemptMistake(id, text, listener).catch((error) =>
          Promise.reject(listener.signal.aborted ? error : failed(error)),
        ),
      hear,
    );
    return true;
  }

  async reveal(): Promise<void> {
    this.reset();
    try {
      this.stage = { kind: 'answered', review: await answerToMistake(this.card.id) };
    } catch (error) {
      this.checking.trouble = error;
    }
  }

  reset(): void {
    this.checking.stop();
    [this.stage, this.tried, this.checking.trouble] = [{ kind: 'asking' }, null, null];
  }
}
