// Which of the pupils who are present are to be seated.
import { SvelteSet } from 'svelte/reactivity';

export class Ticks {
  /** What goes for whoever has not been pressed, and so for whoever comes in meanwhile. */
  private usual = $state(true);
  private readonly pressed = new SvelteSet<string>();

  has(pupil: string): boolean {
    return this.usual !== this.pressed.has(pupil);
  }

  toggle(pupil: string): void {
    if (!this.pressed.delete(pupil)) this.pressed.add(pupil);
  }

  setAll(ticked: boolean): void {
    this.usual = ticked;
    this.pressed.clear();
  }

  /** Those who were seated are not ticked when their game is over, if they were picked out. */
  forget(pupils: string[]): void {
    pupils.forEach((it) => this.pressed.delete(it));
  }
}
