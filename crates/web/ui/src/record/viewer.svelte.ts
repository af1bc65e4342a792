// A record that is open on the board: the line being followed, the ply on show, and changes to it.
import { Refusal } from '../api/http';
import type { EditedRecord, JudgeRequest, RecordEdit, RecordView, View } from '../api/types';
import { withStroke, type Stroke } from '../board/drawing/strokes';
import { mustPass } from '../games/position';
import { mergeComments } from './merge';
import { EMPTY_DIGEST, extendDigest, type Place } from './place';
import { lineOf } from './start';
import { ROOT, Tree, type UnsavedLine } from './tree';
import { firstChange, lineWithDigest } from './walks';

export interface RecordApi {
  read(id: string): Promise<RecordView>;
  copy(id: string): Promise<RecordView>;
  edit(id: string, edit: RecordEdit): Promise<EditedRecord>;
  judge(line: JudgeRequest): Promise<View>;
}

type Change<Edit = RecordEdit> = Edit extends unknown ? Omit<Edit, 'revision'> : never;

export class RecordViewer {
  record: RecordView;
  /** Our copy of it, as it was when the page opened, until a change goes there. */
  copy = $state.raw<RecordView | null>(null);
  /** Moves that the record does not hold. */
  unsavedLines = $state.raw<UnsavedLine[]>([]);
  /** What has been drawn and is not in the record, each after the moves that lead to its position. */
  unsavedStrokes = $state.raw<(Stroke & { after: string[] })[]>([]);
  /** How many changes have yet to be answered. */
  unanswered = $state(0);
  /** Whether the club has yet to say what a move on the board does. */
  judging = $state(false);
  /** Why the last move or change was refused. */
  trouble = $state.raw<unknown>(null);
  flipped = $state(false);

  private choices = $state.raw<Place['choices']>([]);
  private wanted = $state(0);
  private queue: Promise<unknown> = Promise.resolve();

  readonly tree = $derived.by(() => new Tree(this.record.tree, this.unsavedLines));
  /** The nodes of the line that is followed, the root first. It runs on beyond the ply on show. */
  readonly nodes = $derived(this.tree.line(this.choices));
  readonly plies = $derived(this.nodes.slice(1).map((node) => this.tree.step(node)));
  readonly moves = $derived(this.plies.map(({ move }) => move));
  readonly shown = $derived(Math.min(this.wanted, this.plies.length));
  readonly node = $derived(this.nodes[this.shown] ?? ROOT);
  /** The moves that stand on the board. */
  readonly played = $derived(this.moves.slice(0, this.shown));
  readonly departures = $derived(this.tree.departures(this.nodes));
  readonly marks = $derived(
    this.strokesAfter(this.played).reduce(withStroke, this.tree.marks(this.node)),
  );
  /** By ply, the comments that our copy has along the line, as far as it has the line. */
  readonly copyComments = $derived.by(() => {
    if (!this.copy) return [];
    const tree = new Tree(this.copy.tree);
    const nodes = tree.line(this.moves);
    const end = nodes.findIndex((node, ply) => ply && tree.step(node).move !== this.moves[ply - 1]);
    return nodes.slice(0, end < 0 ? undefined : end).map((node) => tree.comment(node));
  });

  constructor(
    record: RecordView,
    place: Place,
    private readonly api: RecordApi,
  ) {
    this.record = $state.raw(record);
    this.goTo(place);
  }

  get hasUnsaved(): boolean {
    return this.unsavedLines.length + this.unsavedStrokes.length > 0;
  }

  /** Where we are, as far as someone else could follow: unsaved lines are left out. */
  get place(): Place {
    const { id, kind } = this.record;
    const shareable = this.nodes.filter((node) => !id || this.tree.isStored(node)).length - 1;
    const choices: Place['choices'] = [];
    for (const ply of this.departures) if (ply <= shareable) choices[ply - 1] = this.moves[ply - 1];
    const ply = Math.min(this.shown, shareable);
    // A game that was played never changes.
    const digest = kind !== 'played' && this.moves.slice(0, ply).reduce(extendDigest, EMPTY_DIGEST);
    return { ply, choices, ...(digest !== false && { digest }), flipped: this.flipped };
  }

  /** What the judge needs to know of the line that `moves` make. */
  request(moves = this.played): JudgeRequest {
    return lineOf(this.record, moves);
  }

  goTo({ ply, choices, digest, flipped }: Place): void {
    const line = (digest !== undefined && lineWithDigest(this.tree, ply, digest)) || [];
    [this.choices, this.flipped] = [[...line, ...choices.slice(line.length)], flipped];
    this.show(ply);
  }

  show(count: number): void {
    this.wanted = Math.max(0, Math.min(count, this.plies.length));
    this.trouble = null;
  }

  /** Follows the line that has `moves` after its first `count` plies, and shows them. */
  branch(count: number, ...moves: string[]): void {
    if (moves.some((move, index) => move !== this.moves[count + index]))
      this.choices = [...this.moves.slice(0, count), ...moves];
    this.show(count + moves.length);
  }

  /** Picks the choice for the next move that is `distance` along from the present one. */
  turnFork(distance: number): void {
    const { shown, tree } = this;
    const forks = tree.children(this.node);
    const next = forks[forks.indexOf(this.nodes[shown + 1] ?? ROOT) + distance];
    if (next) this.choices = [...this.played, tree.step(next).move];
  }

  backToMainLine(): void {
    const [left = Infinity] = this.departures;
    this.show(Math.min(this.shown, left - 1));
    this.choices = [];
  }

  /** Plays a move in any notation. A new one starts a variation. False if it is refused. */
  play(text: string): Promise<boolean> {
    const isOurs = this.tree.isStored(this.node) || this.hasPlayed(this.played);
    return this.move(text, isOurs ? 'played' : 'explored');
  }

  /** Shows a move that a tool offers. The record stays as it is. */
  look(text: string): Promise<boolean> {
    return this.move(text, 'shown');
  }

  private async move(text: string, kind: UnsavedLine['kind']): Promise<boolean> {
    const [after, child] = [this.played, this.tree.child(this.node, text)];
    if (child && (kind !== 'played' || this.tree.isStored(child))) {
      this.branch(after.length, text);
      return true;
    }
    this.judging = true;
    try {
      const judge = (moves: string[]) => this.api.judge(this.request(moves));
      const view = await judge([...after, text]);
      this.take(after, mustPass(view) ? await judge([...view.moves, 'pass']) : view, kind);
      return true;
    } catch (error) {
      this.trouble = error;
      return false;
    } finally {
      this.judging = false;
    }
  }

  /** Looks at a whole line after the moves `before`, and shows the first `count` plies of it. */
  async follow(before: string[], line: string[], count: number): Promise<void> {
    this.take(before, await this.api.judge(this.request([...before, ...line])), 'shown');
    this.show(before.length + count);
  }

  /** Stores the unsaved lines and marks, in our copy if the record is someone else's. */
  keep(): Promise<void> {
    this.unsavedLines = this.unsavedLines.map((unsavedLine) => ({
      ...unsavedLine,
      kind: 'played',
    }));
    return this.change(async () => {});
  }

  /** `base` is the comment that was on show when `text` was written. */
  comment(text: string, base: string): Promise<void> {
    return this.changeAt(this.played, (node) => ({
      type: 'comment',
      node,
      text: mergeComments(base, text, this.record.tree.comments[node] ?? ''),
    }));
  }

  /** Like a move, it is stored at once in our own record, and elsewhere with the next change. */
  draw(stroke: Stroke): void {
    this.unsavedStrokes = [...this.unsavedStrokes, { ...stroke, after: this.played }];
    if (this.record.yours) this.watch(this.change(async () => {}));
  }

  /** Moves the innermost variation on the board up, in place of the line that it left. */
  promote(): Promise<void> {
    const { moves } = this;
    const ply = this.departures.filter((ply) => ply <= this.shown).pop();
    this.choices = moves;
    return this.change(async () => {
      await this.store(moves);
      await this.send({ type: 'promote', node: await this.store(moves.slice(0, ply)) });
    });
  }

  /** Deletes the move on show, and all that follows it, unless another window has changed them. */
  async remove(): Promise<void> {
    const { played } = this;
    const stored = this.tree.isStored(this.node) || (this.unanswered > 0 && this.hasPlayed(played));
    this.unsavedLines = this.unsavedLines.flatMap((unsavedLine) => {
      if (!beginsWith(movesOf(unsavedLine), played)) return unsavedLine;
      const count = played.length - 1 - unsavedLine.after.length;
      return count > 0 ? { ...unsavedLine, steps: unsavedLine.steps.slice(0, count) } : [];
    });
    this.unsavedStrokes = this.unsavedStrokes.filter(({ after }) => !beginsWith(after, played));
    this.choices = played.slice(0, -1);
    this.show(played.length - 1);
    const deed = async () => this.send({ type: 'remove', node: await this.store(played) });
    if (stored) await this.change(deed, { isRepeatable: false });
  }

  /** Undoes or redoes an edit, and shows where that was. */
  async revert(type: 'undo' | 'redo'): Promise<void> {
    const deed = async () => {
      if (!this.record[`can_${type}`]) return;
      const before = new Tree(this.record.tree);
      await this.send({ type });
      const line = firstChange(before, new Tree(this.record.tree));
      if (line) [this.choices, this.wanted] = [line, line.length];
    };
    if (this.record.yours) await this.change(deed, { isRepeatable: false });
  }

  /** It is refused if one of `tags` has been given another value than it has in `base`. */
  tag(tags: Record<string, string>, base: Record<string, string>): Promise<void> {
    return this.change(async () => {
      const now = this.record.tags;
      const clashes = ([name, text]: [string, string]) =>
        now[name] !== base[name] && (now[name] ?? '') !== text;
      if (Object.entries(tags).some(clashes)) throw new Refusal('stale_record');
      await this.send({ type: 'tags', tags });
    });
  }

  share(shared: boolean): Promise<void> {
    return this.change(() => this.send({ type: 'share', shared }));
  }

  dropTrials(): void {
    const stored = this.nodes.filter((node) => this.tree.isStored(node)).length - 1;
    const ply = Math.min(this.shown, stored);
    [this.choices, this.unsavedLines, this.unsavedStrokes] = [this.moves.slice(0, stored), [], []];
    this.show(ply);
  }

  /** For a deed that has no form of its own to show a refusal in. */
  watch(deed: Promise<void>): void {
    this.trouble = null;
    deed.catch((error) => (this.trouble = error));
  }

  private hasPlayed(moves: string[]): boolean {
    return this.unsavedLines.some((it) => it.kind === 'played' && beginsWith(movesOf(it), moves));
  }

  private strokesAfter(moves: string[]): Stroke[] {
    return this.unsavedStrokes.filter(({ after }) => after.join() === moves.join());
  }

  /** One move on the board may be several in the line, since Othello's passes are forced. */
  private take(
    after: string[],
    { moves, plies, check, five }: View,
    kind: UnsavedLine['kind'],
  ): void {
    const marks = (index: number) =>
      index === plies.length - 1 ? { check, five } : { check: null, five: [] };
    const steps = plies.map((ply, index) => ({
      ...ply,
      move: moves[index] ?? '',
      ...marks(index),
    }));
    // Without a record, every line is part of what would be saved.
    if (!this.record.id) kind = 'played';
    const node = this.tree.find(moves);
    const isNew =
      node === undefined ||
      (kind === 'played' && !this.tree.isStored(node) && !this.hasPlayed(moves));
    if (isNew)
      this.unsavedLines = [...this.unsavedLines, { after, steps: steps.slice(after.length), kind }];
    this.branch(0, ...moves);
    if (isNew && kind === 'played' && this.record.yours) this.watch(this.change(async () => {}));
  }

  /** The node is found afresh by its moves, and put back if our copy has lost it. */
  private changeAt(moves: string[], change: (node: number) => Change): Promise<void> {
    return this.change(async () => this.send(change(await this.store(moves))));
  }

  /**
   * Changes go one at a time. If another window got ahead of one, the record is read again, and the
   * change is made on that, or refused if it could take away what has not been seen.
   */
  private change(deed: () => Promise<unknown>, { isRepeatable = true } = {}): Promise<void> {
    const attempt = async () => {
      if (!this.record.yours) this.adopt(await this.api.copy(this.record.id));
      for (const unsavedLine of this.unsavedLines.filter(({ kind }) => kind === 'played'))
        await this.store(movesOf(unsavedLine));
      await this.storeStrokes();
      await deed();
    };
    const again = async (error: unknown) => {
      if (!(error instanceof Refusal && error.code === 'stale_record')) throw error;
      this.adopt(await this.api.read(this.record.id));
      if (!isRepeatable) throw error;
      await attempt();
    };
    this.unanswered++;
    const done = this.queue.then(() => attempt().catch(again)).finally(() => this.unanswered--);
    this.queue = done.catch(() => {});
    return done;
  }

  /** The stored node that `moves` lead to, added if there is none. */
  private async store(moves: string[]): Promise<number> {
    const tree = new Tree(this.record.tree);
    let node = ROOT;
    for (const [index, move] of moves.entries()) {
      const child = tree.child(node, move);
      if (!child) return this.send({ type: 'add', node, moves: moves.slice(index) });
      node = child;
    }
    return node;
  }

  private async storeStrokes(): Promise<void> {
    for (let first; (first = this.unsavedStrokes[0]);) {
      const node = await this.store(first.after);
      const strokes = this.strokesAfter(first.after);
      const marks = strokes.reduce(withStroke, this.record.tree.marks[node] ?? []);
      await this.send({ type: 'marks', node, marks });
      this.unsavedStrokes = this.unsavedStrokes.filter((it) => !strokes.includes(it));
    }
  }

  private async send(change: Change): Promise<number> {
    const { id, revision } = this.record;
    const edited = await this.api.edit(id, { ...change, revision });
    this.adopt(edited.record);
    return edited.node;
  }

  /** Takes our own record as it now is. The unsaved lines that it holds are dropped. */
  private adopt(record: RecordView): void {
    const tree = new Tree(record.tree);
    [this.record, this.copy] = [record, null];
    this.unsavedLines = this.unsavedLines.filter(
      (unsavedLine) => tree.find(movesOf(unsavedLine)) === undefined,
    );
  }
}

function beginsWith(line: string[], moves: string[]): boolean {
  return moves.every((move, index) => line[index] === move);
}

function movesOf({ after, steps }: UnsavedLine): string[] {
  return [...after, ...steps.map(({ move }) => move)];
}
