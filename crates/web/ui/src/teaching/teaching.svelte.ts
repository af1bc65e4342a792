// A class's board in its teacher's hands: what the club last said of it, and the commands on their way.
import { Refusal } from '../api/http';
import type { BoardCommand, BoardEdit, PageSource, RecordMark, TeachingView } from '../api/types';
import { withStroke, type Stroke } from '../board/drawing/strokes';
import type { Draft } from '../editor/draft';
import { writePosition } from '../editor/position-text';

export interface TeachingApi {
  look(): Promise<TeachingView>;
  edit(edit: BoardEdit): Promise<TeachingView>;
}

/** These mean the same whatever someone else has just done to the board. */
const REPEATABLE: BoardCommand['type'][] = ['live', 'load'];

export class Teaching {
  view = $state.raw<TeachingView | null>(null);
  /** Why the board could not be read. */
  unread = $state.raw<unknown>(null);
  /** Why the last command was refused. */
  trouble = $state.raw<unknown>(null);
  /** The diagram as it is being set up, while the club has yet to hear all of that. */
  unsentDraft = $state.raw<Draft | null>(null);

  private unsentStrokes = $state.raw<Stroke[]>([]);
  private queue: Promise<unknown> = Promise.resolve();
  private asked = 0;
  private answered = 0;

  readonly page = $derived(this.view?.board.page ?? null);
  readonly marks: RecordMark[] = $derived(
    this.unsentStrokes.reduce(withStroke, this.page?.marks ?? []),
  );
  /** Whether pupils are looking for a move, which nothing on the screen may then give away. */
  readonly isAsking = $derived(Boolean(this.page?.mover ?? this.page?.question?.is_open));

  constructor(private readonly api: TeachingApi) {}

  async refresh(): Promise<void> {
    await this.take(this.api.look()).catch((error) => (this.unread = error));
  }

  /** Commands go one at a time, each made when its turn comes and to the latest revision. */
  send(command: BoardCommand | (() => BoardCommand)): Promise<void> {
    const attempt = async (mayRepeat: boolean): Promise<void> => {
      const change = typeof command === 'function' ? command() : command;
      try {
        await this.take(this.api.edit({ revision: this.view?.board.revision ?? 0, change }));
      } catch (error) {
        if (!(error instanceof Refusal && error.code === 'board_changed')) throw error;
        await this.refresh();
        if (!mayRepeat || !REPEATABLE.includes(change.type)) throw error;
        await attempt(false);
      }
    };
    this.trouble = null;
    const done = this.queue.then(() => attempt(true));
    this.queue = done.catch(() => {});
    return done;
  }

  /** For a command that has no form of its own to show a refusal in. */
  command(command: BoardCommand): void {
    this.watch(this.send(command));
  }

  watch(deed: Promise<unknown>): void {
    deed.catch((error) => (this.trouble = error));
  }

  /** Adds the pages of each source, and turns to the first of them all. */
  async load(...sources: PageSource[]): Promise<void> {
    const page = this.view?.pages.length ?? 0;
    for (const source of sources) await this.send({ type: 'load', source });
    if (sources.length > 1) await this.send({ type: 'turn', page });
  }

  draw(stroke: Stroke): void {
    this.unsentStrokes = [...this.unsentStrokes, stroke];
    const forget = () => (this.unsentStrokes = this.unsentStrokes.filter((it) => it !== stroke));
    const marks = () => withStroke(this.page?.marks ?? [], stroke);
    this.watch(this.send(() => ({ type: 'marks', marks: marks() })).finally(forget));
  }

  place(draft: Draft): void {
    const { game, rule } = (this.unsentDraft = draft);
    const forget = () => this.unsentDraft === draft && (this.unsentDraft = null);
    const position = writePosition(draft);
    this.watch(this.send({ type: 'place', game, rule, position }).finally(forget));
  }

  /** Answers come in without a new revision, so of two views of one the later asked for wins. */
  private async take(answer: Promise<TeachingView>): Promise<void> {
    const turn = ++this.asked;
    const view = await answer;
    const lead = view.board.revision - (this.view?.board.revision ?? -1);
    if (lead > 0 || (lead === 0 && turn > this.answered)) [this.view, this.answered] = [view, turn];
    this.unread = null;
  }
}
