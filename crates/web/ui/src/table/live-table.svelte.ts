// A table as this page knows it: the server's last word, our move in flight, and the ply on show.
import type { Refusal } from '../api/http';
import type { ClubSocket } from '../api/socket';
import type { Colour, Command, Held, LegalMove, OfferKind, Snapshot } from '../api/types';
import { withFreeMoves } from '../games/handicaps';
import { asksAQuestion } from '../games/openings';
import { isOurTurn } from '../games/seats';
import type { SoundName } from '../sound/effects';
import { keepsPremove, premover } from './premove';
import { moveSound, soundsBetween } from './sounds';
import { waitsForUs } from './waiting';

/** Something to tell the person for a few seconds. */
export type Notice =
  | { kind: 'refused'; error: unknown }
  | { kind: 'declined'; what: OfferKind }
  | { kind: 'taken_back' };

export interface Dependencies {
  socket: Pick<ClubSocket, 'watch' | 'command' | 'listen' | 'hold'>;
  play(sound: SoundName): void;
  /** Takes a player, or a watcher of two computers, to the table of the rematch or restart. */
  follow(table: string): void;
}

const NOTICE_MS = 4_000;
const SEQUEL_MS = 1_000;
const TICK_MS = 100;
/** An answer usually comes sooner, and the page does not flicker for it. */
const OVERDUE_MS = 700;

export class LiveTable {
  snapshot = $state.raw<Snapshot | null>(null);
  /** Why the table cannot be watched. */
  failure = $state.raw<Refusal | null>(null);
  /** Our move, shown at once, until the server has answered it. */
  pending = $state.raw<LegalMove | null>(null);
  /** Our move for when the opponent has made theirs. */
  premove = $state<string | null>(null);
  notice = $state.raw<Notice | null>(null);
  /** How many plies the board shows, while the person looks back. */
  rewound = $state<number | null>(null);
  /** The time since the snapshot arrived. */
  sinceMs = $state(0);
  /** Whether our challenge has ended without our withdrawing it. */
  turnedDown = $state(false);

  /** Our commands that the server has yet to answer, oldest first. */
  private unanswered = $state.raw<{ command: Command; at: number }[]>([]);
  private held = $state.raw<Held | null>(null);
  /** Our move that the club could not take, to be sent again if play resumes at that step. */
  private putOff: { text: string; step: number } | null = null;
  private withdrew = false;
  private receivedAt = $state(0);
  private noticeTimer: ReturnType<typeof setTimeout> | undefined;
  /** Our unanswered offer, and the table as it was when we made it. */
  private asked: { what: OfferKind; table: Snapshot } | null = null;

  constructor(
    private readonly id: string,
    private readonly dependencies: Dependencies,
  ) {}

  /** Follows the table until the returned function is called. */
  watch(): () => void {
    const ticker = setInterval(() => (this.sinceMs = performance.now() - this.receivedAt), TICK_MS);
    const unwatch = this.dependencies.socket.watch(this.id, {
      onSnapshot: (snapshot) => this.receive(withFreeMoves(snapshot)),
      onRefused: (refusal) => (this.failure = refusal),
    });
    const stopListening = this.dependencies.socket.listen('held', (held) => {
      if (held.table === this.id) this.held = held;
    });
    return () => {
      stopListening();
      clearInterval(ticker);
      clearTimeout(this.noticeTimer);
      unwatch();
    };
  }

  get canMove(): boolean {
    const table = this.snapshot;
    if (!table || this.awaited === 'move' || this.rewound !== null) return false;
    return isOurTurn(table) && !asksAQuestion(table);
  }

  /** The colour that we may choose a premove for now. */
  get planner(): Colour | null {
    const table = this.snapshot;
    return table && !this.canMove && this.rewound === null ? premover(table) : null;
  }

  /** What we have sent without yet hearing whether it arrived. */
  get awaited(): 'move' | 'request' | null {
    const commands = this.unanswered.map(({ command }) => command);
    if (commands.some((it) => it.type === 'move' && it.step === this.snapshot?.step)) return 'move';
    return commands.some((it) => it.type !== 'move') ? 'request' : null;
  }

  get isOverdue(): boolean {
    return this.unanswered.some(({ at }) => this.receivedAt + this.sinceMs - at >= OVERDUE_MS);
  }

  /** The piece that someone else has picked up in the position on show. */
  get picked(): string | null {
    const { snapshot: table, held } = this;
    if (table?.status !== 'playing' || isOurTurn(table) || this.rewound !== null) return null;
    return held?.step === table.step ? held.square : null;
  }

  hold(square: string | null): void {
    const table = this.snapshot;
    if (table?.shows_held && isOurTurn(table)) this.dependencies.socket.hold(this.id, square);
  }

  /** Plays `text`, in any notation. The server judges it, so an illegal one earns its reason. */
  async move(text: string): Promise<boolean> {
    const table = this.snapshot;
    if (!table || this.awaited === 'move') return false;
    const legal = this.canMove ? table.legal.find(({ move }) => move === text) : undefined;
    if (legal) {
      this.pending = legal;
      this.dependencies.play(moveSound(table, legal.changes));
    }
    this.putOff = null;
    const played = await this.send({ type: 'move', move: text, step: table.step });
    if (this.pending === legal) this.pending = null;
    if (!played) this.premove = null;
    if (legal && !played) this.putOff = { text, step: table.step };
    return played;
  }

  /** Whether the server accepted `command`. A refusal becomes a notice. */
  async send(command: Command): Promise<boolean> {
    const table = this.snapshot;
    // Someone who presses again because nothing has happened does not want two takebacks.
    const text = JSON.stringify(command);
    if (this.unanswered.some((sent) => JSON.stringify(sent.command) === text)) return false;
    const sent = { command, at: performance.now() };
    this.unanswered = [...this.unanswered, sent];
    this.tell(null);
    this.withdrew = command.type === 'abort';
    try {
      await this.dependencies.socket.command(this.id, command);
    } catch (error) {
      this.tell({ kind: 'refused', error });
      this.dependencies.play('refused');
      return false;
    } finally {
      this.unanswered = this.unanswered.filter((other) => other !== sent);
    }
    if (command.type === 'offer' && table) {
      this.asked = { what: command.what, table };
      this.noticeAnswer();
    }
    return true;
  }

  /** Shows the board after `count` plies; from the last one on, it follows the game. */
  show(count: number): void {
    const plies = this.snapshot?.plies.length ?? 0;
    const shown = Math.max(0, count);
    this.rewound = shown < plies ? shown : null;
  }

  /** A game or a clock may wait for us to say that we see it, which a hidden page does not. */
  reportBack(): void {
    const table = this.snapshot;
    if (!table || !waitsForUs(table) || globalThis.document?.hidden) return;
    // If this is lost, the snapshot after the next reconnection brings us here again.
    this.dependencies.socket.command(this.id, { type: 'ready' }).catch(() => {});
  }

  tell(notice: Notice | null): void {
    clearTimeout(this.noticeTimer);
    this.notice = notice;
    if (notice) this.noticeTimer = setTimeout(() => (this.notice = null), NOTICE_MS);
  }

  private receive(after: Snapshot): void {
    const before = this.snapshot;
    this.snapshot = after;
    this.failure = null;
    this.receivedAt = performance.now();
    this.sinceMs = 0;
    this.reportBack();
    if (!before) return;

    const heard = after.moves[before.moves.length] === this.pending?.move;
    for (const sound of soundsBetween(before, after, heard)) this.dependencies.play(sound);
    if (after.step !== before.step || after.status !== before.status) {
      this.pending = null;
      this.tell(after.plies.length < before.plies.length ? { kind: 'taken_back' } : null);
      // A player must never study an old position while their clock runs unseen.
      this.show(after.you.length > 0 ? Infinity : (this.rewound ?? Infinity));
    }
    this.followPremove(before, after);
    if (before.status === 'paused' && after.status === 'playing') this.resumeMove(before, after);
    if (before.invited && after.status === 'over' && after.you.length > 0)
      this.turnedDown = !this.withdrew;
    this.noticeAnswer();
    const follows = after.you.length > 0 || after.exhibition;
    if (after.next && !before.next && follows) this.dependencies.follow(after.next);
  }

  /** One that is not legal when its turn comes is dropped without a word. */
  private followPremove(before: Snapshot, after: Snapshot): void {
    if (!keepsPremove(before, after)) this.premove = null;
    const { premove } = this;
    if (premove === null || !this.canMove) return;
    this.premove = null;
    if (after.legal.some(({ move }) => move === premove)) void this.move(premove);
  }

  /** Nobody chose a pause for a restart or an outage, so a move that met one still stands. */
  private resumeMove(paused: Snapshot, now: Snapshot): void {
    const { putOff } = this;
    const cause = paused.pause?.cause;
    this.putOff = null;
    if (putOff?.step !== now.step) return;
    if (cause === 'restart' || cause === 'outage') void this.move(putOff.text);
  }

  /** An offer that has gone, with nothing else changed, was declined. */
  private noticeAnswer(): void {
    const { asked, snapshot: now } = this;
    if (!asked || !now || now.offer) return;
    this.asked = null;
    const unchanged = now.step === asked.table.step && now.status === asked.table.status;
    if (!unchanged || now.next || now.you.length !== 1) return;
    const declined = () => this.tell({ kind: 'declined', what: asked.what });
    // An accepted rematch looks the same until its table has opened, which takes us away.
    if (asked.what === 'rematch') this.noticeTimer = setTimeout(declined, SEQUEL_MS);
    else declined();
  }
}
