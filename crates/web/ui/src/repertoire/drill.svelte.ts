// A repertoire being drilled: the line on the board, and what the club made of each move.
import { post } from '../api/http';
import type { DrillRequest, DrillTurn, LineStep, RepertoireGap } from '../api/types';
import { Playback, sound } from '../puzzles/playback.svelte';
import { TAKEN_BACK_MS } from '../puzzles/solving.svelte';
import type { RepertoireName } from './paths';
import { hasAccount } from './requests';

type Attempt = Omit<DrillRequest, keyof RepertoireName>;

function ask(name: RepertoireName, attempt: Attempt = { moves: [] }) {
  return post('/app/repertoire/drill', { body: { ...name, ...attempt } });
}

export class Drill {
  turn: DrillTurn;
  /** Those that this line has met. */
  gaps = $state.raw<RepertoireGap[]>([]);
  trouble = $state.raw<unknown>(null);
  readonly playback: Playback;
  private isWaiting = $state(false);
  /** From a right move until the reply to it is on the board. */
  private isReplying = $state(false);
  private hasGivenUp = $state(false);

  private constructor(
    readonly name: RepertoireName,
    turn: DrillTurn,
  ) {
    this.turn = $state.raw(turn);
    this.playback = new Playback(turn.view);
    this.begin(turn);
  }

  static async open(name: RepertoireName): Promise<Drill | 'empty'> {
    const turn = (await hasAccount()) && (await ask(name));
    return !turn || (turn.over && turn.view.moves.length === 0) ? 'empty' : new Drill(name, turn);
  }

  get stage(): 'asking' | 'right' | 'shown' | 'wrong' | 'over' {
    if (this.isReplying) return 'right';
    if (this.turn.over) return 'over';
    if (this.turn.expected.length === 0) return 'asking';
    return this.hasGivenUp ? 'shown' : 'wrong';
  }

  /** The moves to show after a miss: of several, those that lead to something that is due. */
  get answers(): LineStep[] {
    const { expected, avoid } = this.turn;
    return expected.filter(({ move }) => avoid.every((it) => it.move !== move));
  }

  get canMove(): boolean {
    return !this.isWaiting && !this.turn.over && this.playback.isAtEnd;
  }

  /** Tries a move in any notation. False if it was not judged, and it may then be made again. */
  async move(text: string): Promise<boolean> {
    if (!this.canMove) return false;
    const { playback } = this;
    const { view } = this.turn;
    playback.hold(text);
    const turn = await this.send({ moves: view.moves, move: text });
    if (!turn) playback.show(view);
    else void this.hear(turn, view.moves.length);
    return turn !== null;
  }

  /** Asks for the move, which counts as a miss. */
  async giveUp(): Promise<void> {
    if (!this.canMove) return;
    const turn = await this.send({ moves: this.turn.view.moves, give_up: true });
    if (turn) [this.turn, this.hasGivenUp] = [turn, true];
  }

  async nextLine(): Promise<void> {
    const turn = await this.send();
    if (turn) this.begin(turn);
  }

  private begin(turn: DrillTurn): void {
    [this.turn, this.gaps, this.isReplying] = [turn, turn.gaps, false];
    void this.playback.play(turn.view, 0);
  }

  /** `turn` answers a move that was made after `plies`. */
  private async hear(turn: DrillTurn, plies: number): Promise<void> {
    const { playback } = this;
    [this.turn, this.gaps, this.hasGivenUp] = [turn, [...this.gaps, ...turn.gaps], false];
    if (turn.view.moves.length === plies) {
      sound('refused');
      if (!playback.held || (await playback.wait(TAKEN_BACK_MS))) playback.show(turn.view);
    } else {
      this.isReplying = true;
      if (await playback.play(turn.view, plies + 1)) this.isReplying = false;
    }
  }

  /** Null if it failed, or another is under way. */
  private async send(attempt?: Attempt): Promise<DrillTurn | null> {
    if (this.isWaiting) return null;
    [this.isWaiting, this.trouble] = [true, null];
    try {
      return await ask(this.name, attempt);
    } catch (error) {
      this.trouble = error;
      return null;
    } finally {
      this.isWaiting = false;
    }
  }
}
