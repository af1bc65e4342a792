// Steps through the line on the board by itself, at a pace that is remembered.
import { remembered } from '../settings/remembered.svelte';
import { oneOf } from '../settings/stored';
import type { RecordViewer } from './viewer.svelte';

/** Seconds a move. */
export const PACES = [0.5, 1, 2, 4] as const;

const VERSION = 1;
const READING_MS_A_CHARACTER = 70;
const LONGEST_READING_MS = 8000;

const choice = remembered('autoplay', VERSION, (saved) => ({ pace: oneOf(saved.pace, PACES, 1) }));

export class Autoplay {
  playing = $state(false);

  constructor(private readonly viewer: () => RecordViewer) {}

  get pace(): (typeof PACES)[number] {
    return choice.pace;
  }

  /** At the end of the line it begins again. */
  toggle(): void {
    const viewer = this.viewer();
    this.playing = !this.playing;
    if (this.playing && viewer.shown === viewer.plies.length) viewer.show(0);
  }

  choosePace(pace: (typeof PACES)[number]): void {
    choice.pace = pace;
  }

  /** The body of an effect: waits for the next step, and longer where there is a comment to read. */
  run(): (() => void) | undefined {
    const viewer = this.viewer();
    if (!this.playing) return;
    if (viewer.shown === viewer.plies.length) return void (this.playing = false);
    const comment = viewer.shown > 0 ? viewer.tree.comment(viewer.node) : '';
    const reading = Math.min(comment.length * READING_MS_A_CHARACTER, LONGEST_READING_MS);
    const timer = setTimeout(() => viewer.show(viewer.shown + 1), this.pace * 1000 + reading);
    return () => clearTimeout(timer);
  }
}
