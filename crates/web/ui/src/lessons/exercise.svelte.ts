// One exercise being done: the learner's moves so far, and what the club made of the last.
import { Refusal } from '../api/http';
import type { ExerciseView, LessonScene } from '../api/types';
import { Playback, sound } from '../puzzles/playback.svelte';

/** After so many moves that lead nowhere, the way on is drawn. */
const MISSES_BEFORE_HINT = 2;

export class Exercise {
  /** After the moves that stand. */
  scene: LessonScene;
  /** After a move that does not, until it is taken back. */
  setback = $state.raw<LessonScene | null>(null);
  moves = $state.raw<string[]>([]);
  trouble = $state.raw<unknown>(null);
  isWaiting = $state(false);
  readonly playback: Playback;
  private misses = $state(0);

  constructor(
    readonly view: ExerciseView,
    private readonly send: (moves: string[]) => Promise<LessonScene>,
  ) {
    this.scene = $state.raw(view.scene);
    this.playback = new Playback(view.scene.view);
  }

  get canMove(): boolean {
    const isWrong = this.setback?.progress.kind === 'again';
    return !this.isWaiting && !isWrong && this.scene.progress.kind === 'going';
  }

  get pointers(): string[] {
    if (!this.canMove || !this.playback.isAtEnd) return [];
    if (this.misses >= MISSES_BEFORE_HINT && this.scene.hint) return [this.scene.hint];
    return this.moves.length === 0 ? this.view.arrows : [];
  }

  async move(move: string): Promise<void> {
    if (!this.canMove) return;
    const { playback } = this;
    const [ply, moves] = [playback.count, [...this.moves, move]];
    [this.isWaiting, this.trouble, this.setback] = [true, null, null];
    playback.hold(move);
    const scene = await this.send(moves).catch((error: unknown) => void (this.trouble = error));
    this.isWaiting = false;
    if (!scene) return playback.show(this.scene.view);
    const { progress, view } = scene;
    if (progress.kind === 'illegal' || progress.kind === 'again') {
      [this.setback, this.misses] = [scene, this.misses + 1];
      if (progress.kind === 'illegal' && !scene.say)
        this.trouble = new Refusal('illegal_move', '', progress.reason);
      sound('refused');
    } else {
      [this.scene, this.moves, this.misses] = [scene, moves, 0];
    }
    const isWhole = await playback.play(view, Math.min(ply + 1, view.moves.length));
    if (isWhole && progress.kind === 'done') sound('end');
  }

  hint(): void {
    this.misses = MISSES_BEFORE_HINT;
    // Off the lesson's own way there is nothing to draw.
    if (!this.scene.hint) this.restart();
  }

  takeBack(): void {
    [this.setback, this.trouble] = [null, null];
    this.playback.show(this.scene.view);
  }

  restart(): void {
    if (this.isWaiting) return;
    [this.scene, this.moves] = [this.view.scene, []];
    this.takeBack();
  }
}
