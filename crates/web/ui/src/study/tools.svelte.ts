// The ways to study an open record: which is chosen, and what the club has found for each.
import { untrack } from 'svelte';
import { analyse, reviewRecord } from '../api/study';
import type { Analysis, Colour, MoveReview, StudyNews } from '../api/types';
import type { Advice } from '../board/advice';
import { readPosition } from '../editor/position-text';
import { GAME } from '../games/games';
import { Comparison } from '../practice/comparison.svelte';
import { markAt } from '../practice/marks';
import type { RecordViewer } from '../record/viewer.svelte';
import { oneOf } from '../settings/stored';
import type { Line } from '../table/score-sheet';
import { Search } from './search.svelte';
import { adviceAfter, adviceOf, opponentOf } from './score-text';

export const TABS = ['notes', 'analysis', 'review', 'explorer'] as const;
export type Tab = (typeof TABS)[number];

/** Someone who is leafing through the moves needs no analysis of each. */
const SETTLE_MS = 200;

export class Tools {
  tab = $state<Tab>('notes');
  /** An outside engine that analyses in place of the club's own. */
  engine = $state<string | null>(null);
  analysis = $state.raw<Analysis | null>(null);
  readonly analysing = new Search();

  /** The moves of the main line that have been judged so far. */
  reviewed = $state.raw<MoveReview[]>([]);
  accuracy = $state.raw<(number | null)[]>([]);
  readonly reviewing = new Search();
  /** Once it has been asked for, a review goes on behind the other tabs. */
  private wantsReview = $state(false);

  /** What a review depends on. Comments and variations leave it as it is. */
  private readonly subject = $derived.by(() => {
    const { id, plies, tree } = this.viewer.record;
    return `${id} ${tree.steps.slice(1, plies + 1).map((step) => tree.moves[step]?.move)}`;
  });

  /** The line on the board, which unlike a list of its moves is compared by value. */
  private readonly played = $derived.by(() => this.viewer.played.join());

  readonly mainLine = $derived.by((): Line => {
    const { record, tree } = this.viewer;
    const steps = tree
      .line([])
      .slice(1, record.plies + 1)
      .map((node) => tree.step(node));
    return { game: record.game, moves: steps.map(({ move }) => move), plies: steps };
  });

  /** A copy may have been edited, so only the game itself is compared with a player's own. */
  private readonly comparedId = $derived.by(() => {
    const { id, kind, players } = this.viewer.record;
    return kind === 'played' && players.some(({ style }) => style) ? id : null;
  });
  readonly comparison = $derived(
    this.comparedId ? new Comparison(this.comparedId, () => this.mainLine.plies) : null,
  );

  constructor(
    readonly viewer: RecordViewer,
    fragment: string,
  ) {
    this.choose(oneOf(fragment.slice(1), TABS, this.usualTab));
  }

  private get usualTab(): Tab {
    return this.viewer.record.id ? 'notes' : 'analysis';
  }

  /** The end of the page's address. */
  get fragment(): string {
    return this.tab === this.usualTab ? '' : `#${this.tab}`;
  }

  get turn(): Colour {
    const { record, plies, shown } = this.viewer;
    const last = plies[shown - 1]?.side;
    if (last) return opponentOf(record.game, last);
    return readPosition(record.start)?.turn ?? GAME[record.game].colours[0];
  }

  /** How many plies of the line that is followed are also the main line's. */
  get sharedPlies(): number {
    const [left = Infinity] = this.viewer.departures;
    return Math.min(left - 1, this.viewer.record.plies);
  }

  /** The review of the move that leads to `ply`, if that is one of the main line. */
  reviewAt(ply: number): MoveReview | undefined {
    return ply <= this.sharedPlies ? this.reviewed[ply - 1] : undefined;
  }

  /** What an imitated player's own games say of the move on show. */
  get precedent(): string | undefined {
    const { shown } = this.viewer;
    return shown <= this.sharedPlies
      ? markAt(this.comparison?.marks ?? [], shown)?.note
      : undefined;
  }

  get advice(): Advice {
    const { tab, analysis, viewer } = this;
    if (tab === 'review') return adviceAfter(this.reviewAt(viewer.shown));
    return tab === 'analysis' ? adviceOf(viewer.record.game, this.turn, analysis?.lines ?? []) : {};
  }

  choose(tab: Tab): void {
    this.tab = tab;
    this.wantsReview ||= tab === 'review';
  }

  showMainLine(ply: number): void {
    this.viewer.backToMainLine();
    this.viewer.show(ply);
  }

  /** For an effect: analyses the position on the board for as long as its tab is open. */
  keepAnalysing(): (() => void) | undefined {
    void [this.played, this.analysing.tries];
    this.analysis = null;
    if (this.tab !== 'analysis') return;
    const request = { line: untrack(() => this.viewer.request()), engine: this.engine };
    const hear = (news: StudyNews) => news.type === 'analysis' && (this.analysis = news.analysis);
    return this.analysing.start((listener) => analyse(request, listener), hear, SETTLE_MS);
  }

  /** For an effect: keeps the review that of the record's main line. */
  keepReviewing(): (() => void) | undefined {
    void [this.subject, this.reviewing.tries];
    [this.reviewed, this.accuracy] = [[], []];
    const { id, plies } = untrack(() => this.viewer.record);
    if (!this.wantsReview || !id || plies === 0) return;
    const hear = (news: StudyNews) => {
      if (news.type !== 'reviewed') return;
      [this.reviewed, this.accuracy] = [[...this.reviewed, ...news.moves], news.accuracy];
    };
    return this.reviewing.start((listener) => reviewRecord(id, listener), hear);
  }
}
