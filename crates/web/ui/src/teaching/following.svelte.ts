// A class's board as a pupil follows it, with their own answer to its question.
import { club } from '../api/club.svelte';
import { post, Refusal } from '../api/http';
import type { ShownBoard } from '../api/types';

interface Answer {
  question: number;
  move: string;
}

export class Following {
  board = $state.raw<ShownBoard | null>(null);
  /** Why the board cannot be followed. */
  refusal = $state.raw<Refusal | null>(null);
  /** Why the last move was refused. */
  trouble = $state.raw<unknown>(null);
  /** The move that was handed to us, until the club has answered. */
  unsentMove = $state<string | null>(null);

  private accepted = $state.raw<Answer | null>(null);
  private unsent = $state.raw<Answer | null>(null);

  constructor(private readonly id: string) {}

  /** Ours, to the question on the board. */
  get answer(): string | null {
    const number = this.board?.page?.question?.number;
    return [this.unsent, this.accepted].find((it) => it && it.question === number)?.move ?? null;
  }

  get isSending(): boolean {
    return this.unsent !== null;
  }

  /** Follows until the returned function is called. */
  start(): () => void {
    const { socket } = club;
    const stops = [
      socket.listen('board', ({ board, answer }) => this.hear(board, answer)),
      socket.listen('refused', ({ table, error }) => {
        if (table !== null) return;
        // Only the id, which comes from the address, can be unreadable.
        const isMalformed = error.code === 'bad_request';
        this.refusal = isMalformed ? new Refusal('no_such_class') : Refusal.from(error);
      }),
      socket.listen('stale', ({ what }) => what === 'classes' && this.ask()),
      () => socket.follow(null),
    ];
    this.ask();
    return () => stops.forEach((stop) => stop());
  }

  ask(): void {
    club.socket.follow(this.id);
  }

  /** Answers the question, or else makes the move that was handed to us. */
  async move(move: string): Promise<void> {
    if (!this.board) return;
    const { revision, page } = this.board;
    this.trouble = null;
    try {
      if (page?.question) await this.sendAnswer({ question: page.question.number, move });
      else await this.sendMove(revision, move);
    } catch (error) {
      this.trouble = error;
    }
  }

  private async sendAnswer(answer: Answer): Promise<void> {
    this.unsent = answer;
    try {
      await club.socket.answer(answer.question, answer.move);
      this.accepted = answer;
    } finally {
      if (this.unsent === answer) this.unsent = null;
    }
  }

  private async sendMove(revision: number, move: string): Promise<void> {
    this.unsentMove = move;
    try {
      await post('/app/classes/{id}/board/move', { id: this.id, body: { revision, move } });
    } finally {
      this.unsentMove = null;
    }
  }

  /** The club tells us our answer only when we begin to follow. */
  private hear(board: ShownBoard, move: string | null): void {
    if (board.class !== this.id) return;
    const question = board.page?.question?.number;
    if (move && question) this.accepted = { question, move };
    const lead = board.revision - (this.board?.revision ?? -1);
    if (lead > 0) this.trouble = null;
    if (lead >= 0) this.board = board;
    this.refusal = null;
  }
}
