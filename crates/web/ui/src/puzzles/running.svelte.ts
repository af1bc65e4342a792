// A timed run: the puzzle on the board, and the clock, which is the club's.
import { beginRun, latestRun, moveInRun } from '../api/puzzles';
import type { GameKind, PuzzleView, RunView, TryRuling } from '../api/types';
import { Playback, sound } from './playback.svelte';

const MOVE_MS = 250;
/** A puzzle that has ended stays on the board this long. */
const LINGER_MS = { right: 350, other: 800 };

export class Running {
  run: RunView;
  /** It follows the run's own once its last move has been seen. */
  shown = $state.raw<{ puzzle: PuzzleView; playback: Playback } | null>(null);
  ruling = $state.raw<TryRuling | null>(null);
  trouble = $state.raw<unknown>(null);
  isWaiting = $state(false);
  /** By `performance.now()`. */
  endsAt = $state(0);

  constructor(
    readonly game: GameKind,
    run: RunView,
  ) {
    this.run = $state.raw(run);
    this.hear(run);
    this.show();
  }

  get score(): number {
    return this.run.done.filter(({ solved }) => solved).length;
  }

  begin(): Promise<void> {
    return this.ask(async () => this.hear(await beginRun(this.game, this.run.began_at)));
  }

  /** For when the time is up. */
  refresh(): Promise<void> {
    return this.ask(async () => this.hear(await latestRun(this.game)));
  }

  move(move: string): Promise<void> {
    return this.ask(async () => {
      if (!this.shown) return;
      const { puzzle, playback } = this.shown;
      const ply = playback.count;
      playback.hold(move);
      const { run, tried } = await moveInRun({ game: this.game, puzzle: puzzle.id, ply, move });
      this.hear(run);
      if (!tried) return;
      const { kind } = (this.ruling = tried.ruling);
      const hasEnded = run.puzzle?.id !== puzzle.id;
      if (hasEnded) sound(kind === 'wrong' ? 'refused' : 'offer');
      // The clock is running, so a refutation waits until the run is over.
      if (kind === 'right') await playback.play(tried.view, ply + 1, MOVE_MS);
      if (hasEnded || kind !== 'right')
        await playback.wait(LINGER_MS[kind === 'right' ? kind : 'other']);
    });
  }

  private hear(run: RunView): void {
    [this.run, this.endsAt] = [run, performance.now() + run.left_ms];
  }

  private show(): void {
    const { puzzle } = this.run;
    if (puzzle && puzzle.id === this.shown?.puzzle.id) {
      this.shown = { ...this.shown, puzzle };
      this.shown.playback.show(puzzle.view);
    } else {
      [this.shown, this.ruling] = [puzzle && { puzzle, playback: new Playback(puzzle.view) }, null];
    }
  }

  private async ask(work: () => Promise<void>): Promise<void> {
    if (this.isWaiting) return;
    [this.isWaiting, this.trouble] = [true, null];
    await work().catch((error: unknown) => (this.trouble = error));
    this.isWaiting = false;
    this.show();
  }
}
