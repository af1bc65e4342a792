// One puzzle being solved: the moves on the board, and what the club made of them.
import type { PuzzleAction, PuzzleAnswer, PuzzleStep, PuzzleView, TryRuling } from '../api/types';
import { Playback, sound } from './playback.svelte';

/** A move that costs nothing stays on the board this long. */
export const TAKEN_BACK_MS = 900;

export class Solving {
  puzzle: PuzzleView;
  /** On the last move that was tried. A wrong one stays on the board until it is taken back. */
  ruling = $state.raw<TryRuling | null>(null);
  trouble = $state.raw<unknown>(null);
  isWaiting = $state(false);
  readonly playback: Playback;

  constructor(
    puzzle: PuzzleView,
    private readonly send: (step: PuzzleStep) => Promise<PuzzleAnswer>,
  ) {
    this.puzzle = $state.raw(puzzle);
    this.playback = new Playback(puzzle.view);
  }

  get canMove(): boolean {
    const { puzzle, playback } = this;
    return (
      !this.isWaiting &&
      !puzzle.is_over &&
      playback.isAtEnd &&
      playback.count === puzzle.view.moves.length
    );
  }

  /** Tries a move in any notation. False if the rules refuse it. */
  async move(text: string): Promise<boolean> {
    if (!this.canMove) return false;
    const { playback } = this;
    const ply = playback.count;
    playback.hold(text);
    const answer = await this.step({ kind: 'move', move: text });
    if (!answer?.tried) return answer !== null;
    const { ruling, view } = answer.tried;
    this.ruling = ruling;
    if (ruling.kind === 'wrong') sound('refused');
    void playback.play(view, ply + 1).then(async (isWhole) => {
      if (!isWhole || ruling.kind === 'wrong') return;
      if (answer.puzzle.is_over) sound('end');
      else if (ruling.kind !== 'right' && (await playback.wait(TAKEN_BACK_MS)))
        playback.show(this.puzzle.view);
    });
    return true;
  }

  takeBack(): void {
    this.ruling = null;
    this.playback.show(this.puzzle.view);
  }

  async hint(): Promise<void> {
    await this.step({ kind: 'hints', count: this.puzzle.hints.length + 1 });
  }

  async giveUp(): Promise<void> {
    const ply = this.puzzle.view.moves.length;
    if (await this.step({ kind: 'give_up' })) void this.playback.play(this.puzzle.view, ply, 800);
  }

  async again(): Promise<void> {
    await this.step({ kind: 'again' });
  }

  /** Null if it failed, or another is under way. Unless a move was judged, the board is put right. */
  private async step(action: PuzzleAction): Promise<PuzzleAnswer | null> {
    if (this.isWaiting) return null;
    const { round, view } = this.puzzle;
    [this.isWaiting, this.trouble] = [true, null];
    const answer = await this.send({ round, ply: view.moves.length, action }).catch(
      (error: unknown) => {
        this.trouble = error;
        return null;
      },
    );
    [this.isWaiting, this.puzzle] = [false, answer?.puzzle ?? this.puzzle];
    if (!answer?.tried) this.takeBack();
    return answer;
  }
}
