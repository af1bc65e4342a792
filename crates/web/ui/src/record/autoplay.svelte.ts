// Steps through the line on the board by itself, at a pace that is remembered.
import { remembered } from '../settings/remembered.svelte';
import { oneOf } from '../settings/stored';
import type { Study } from './study.svelte';

/** Seconds a move. */
export const PACES = [0.5, 1, 2, 4] as const;

const VERSION = 1;
const READING_MS_A_CHARACTER = 70;
const LONGEST_READING_MS = 8000;

const choice = remembered('autoplay', VERSION, (saved) => ({ pace: oneOf(saved.pace, PACES, 1) }));

export class Autoplay {
  playing = $state(false);

  constructor(private readonly study: () => Study) {}

  get pace(): (typeof PACES)[number] {
    return choice.pace;
  }

  /** At the end of the line it begins again. */
  toggle(): void {
    const study = this.study();
    this.playing = !this.playing;
    if (this.playing && study.shown === study.plies.length) study.show(0);
  }

  choosePace(pace: (typeof PACES)[number]): void {
    choice.pace = pace;
  }

  /** The body of an effect: waits for the next step, and longer where there is a comment to read. */
  run(): (() => void) | undefined {
    const study = this.study();
    if (!this.playing) return;
    if (study.shown === study.plies.length) return void (this.playing = false);
    const comment = study.shown > 0 ? study.tree.comment(study.node) : '';
    const reading = Math.min(comment.length * READING_MS_A_CHARACTER, LONGEST_READING_MS);
    const timer = setTimeout(() => study.show(study.shown + 1), this.pace * 1000 + reading);
    return () => clearTimeout(timer);
  }
}
