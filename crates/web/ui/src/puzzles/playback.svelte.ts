// A line of play on a board, shown a move at a time.
import type { Cells, LegalMove, View } from '../api/types';
import { withChanges } from '../board/cells';
import { cellsAfter, lastMove } from '../games/position';
import { preferences } from '../settings/preferences.svelte';
import { playSound, type SoundName } from '../sound/effects';

const MOVE_MS = 550;

export const sound = (name: SoundName) => playSound(name, preferences.soundVolume);

export class Playback {
  view: View;
  /** How many of its moves are on the board. */
  count: number;
  /** A move that is on the board here, and has yet to be judged. */
  held = $state.raw<LegalMove | null>(null);
  private turn = 0;

  constructor(view: View) {
    this.view = $state.raw(view);
    this.count = $state(view.moves.length);
  }

  get cells(): Cells {
    return withChanges(cellsAfter(this.view, this.count), this.held?.changes ?? {});
  }

  get last(): string | null {
    return this.held?.move ?? lastMove(this.view, this.count);
  }

  get isAtEnd(): boolean {
    return !this.held && this.count === this.view.moves.length;
  }

  /** Ends whatever is being played. */
  show(view: View, count = view.moves.length): void {
    this.turn++;
    [this.view, this.count, this.held] = [view, count, null];
  }

  /** Puts `move` on the board at once, if it is legal. */
  hold(move: string): void {
    const legal = this.view.legal.find((it) => it.move === move);
    if (legal) this.sound(legal.changes);
    this.held = legal ?? null;
  }

  /** Shows the first `count` moves, and then the rest. False if something else was shown meanwhile. */
  async play(view: View, count: number, moveMs = MOVE_MS): Promise<boolean> {
    this.show(view, count);
    for (const { changes } of view.plies.slice(count)) {
      if (!(await this.wait(moveMs))) return false;
      this.sound(changes);
      this.count++;
    }
    return true;
  }

  /** False if something else was shown meanwhile. */
  async wait(ms: number): Promise<boolean> {
    const turn = this.turn;
    await new Promise((resolve) => setTimeout(resolve, ms));
    return turn === this.turn;
  }

  /** For a page that is being left. */
  stop(): void {
    this.turn++;
  }

  private sound(changes: Cells): void {
    const [squares, cells] = [Object.keys(changes), this.cells];
    if (!Object.values(changes).includes('-'))
      return squares.length > 0 ? sound('stone') : undefined;
    sound(squares.every((square) => square in cells) ? 'capture' : 'wood');
  }
}
