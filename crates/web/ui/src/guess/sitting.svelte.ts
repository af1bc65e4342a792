// A game being guessed: the move that is asked, the guess on its way, and how much has been shown.
import { Refusal } from '../api/http';
import { judgeLine } from '../api/records';
import { runSearch } from '../api/streams';
import type { StudyNews, View } from '../api/types';
import { Search } from '../study/search.svelte';
import type { MainLine } from './main-line';
import { keepProgress, type Progress } from './progress.svelte';
import { questionsOf, type Answer } from './questions';

export type Verdict = Extract<StudyNews, { type: 'guessed' }>;

/** Long enough to follow each move, and for the second tap of a double one to find a closed board. */
const STEP_MS = 600;

export class Sitting {
  /** The plies that have been played out. It catches up with `due` a move at a time. */
  private played = $state(0);
  /** An earlier position that is being looked at. */
  private earlier = $state<number | null>(null);
  private judging = $state(false);
  private judged = $state.raw<{ ply: number; verdict: Verdict } | null>(null);
  private lastGuess = '';
  /** The position after the guess, until the game's move takes its place. */
  tried = $state.raw<View | null>(null);
  /** Why the rules refused the last move. */
  refusal = $state.raw<unknown>(null);
  readonly checking = new Search();

  readonly progress = $derived.by(() => this.read());
  readonly questions = $derived.by(() =>
    questionsOf(this.line.plies, this.progress.side, this.progress.from),
  );
  /** The plies that lead to the move that is asked, and to the one that was asked before it. */
  readonly asked = $derived(this.questions[this.progress.answers.length]);
  readonly answered = $derived(this.questions[this.progress.answers.length - 1]);
  readonly due = $derived.by(() => this.asked ?? this.line.plies.length);
  readonly revealed = $derived(Math.min(this.played, this.due));
  readonly shown = $derived(Math.min(this.earlier ?? Infinity, this.revealed));
  readonly isOver = $derived(
    this.progress.stopped || (this.asked === undefined && this.revealed === this.due),
  );
  readonly isChecking = $derived.by(() => this.judging || this.checking.state === 'running');
  readonly isAsking = $derived(!this.isOver && !this.isChecking && this.revealed === this.asked);
  readonly verdict = $derived(
    this.judged?.ply === this.answered ? this.judged?.verdict : undefined,
  );

  constructor(
    readonly line: MainLine,
    private readonly read: () => Progress,
  ) {
    this.played = this.due;
  }

  /** The body of an effect: plays the game's move, and then each up to the next that is asked. */
  playOut(): (() => void) | undefined {
    if (this.played >= this.due) return;
    const timer = setTimeout(() => this.step(), STEP_MS);
    return () => clearTimeout(timer);
  }

  show(count: number): void {
    this.earlier = count < this.revealed ? Math.max(0, count) : null;
  }

  /** Takes a move in any notation. False if it is not wanted now, or the rules refuse it. */
  async guess(text: string): Promise<boolean> {
    const { asked } = this;
    if (!this.isAsking || asked === undefined) return false;
    this.clear();
    [this.judging, this.lastGuess] = [true, text];
    try {
      const tried = await judgeLine(this.line.request(asked, text));
      if (this.asked !== asked || this.isOver) return true;
      this.tried = tried;
      this.check(asked, text);
      return true;
    } catch (error) {
      this.refusal = error;
      return false;
    } finally {
      this.judging = false;
    }
  }

  retry(): void {
    void this.guess(this.lastGuess);
  }

  skip(): void {
    if (!this.isAsking) return;
    this.clear();
    this.answer(null);
    this.step();
  }

  setStopped(stopped: boolean): void {
    this.clear();
    keepProgress({ ...this.progress, stopped });
  }

  private check(plies: number, move: string): void {
    const body = { record: this.line.record.id, plies, move };
    const hear = (news: StudyNews) => {
      // Another tab may have answered meanwhile.
      if (news.type !== 'guessed' || this.asked !== plies) return;
      const { points, same, guessed, played } = news;
      if (played.played.move !== this.line.moves[plies]) throw new Refusal('stale_record');
      this.judged = { ply: plies, verdict: news };
      this.answer({
        points,
        same,
        good: guessed.grade === 'good',
        masterGood: played.grade === 'good',
      });
    };
    this.checking.start(
      (listener) =>
        runSearch('/app/study/guess', { body }, listener).catch((error) => {
          // Once the verdict has come, it does not matter how its stream ends.
          if (listener.signal.aborted || this.asked !== plies) return;
          this.tried = null;
          throw error;
        }),
      hear,
    );
  }

  private answer(answer: Answer): void {
    keepProgress({ ...this.progress, answers: [...this.progress.answers, answer] });
  }

  private step(): void {
    this.clear();
    this.played++;
  }

  private clear(): void {
    this.checking.stop();
    [this.tried, this.earlier, this.refusal, this.checking.trouble] = [null, null, null, null];
  }
}
