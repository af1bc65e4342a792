// The ways to study an open record: which is chosen, and what the club has found for each.
import { untrack } from 'svelte';
import { analyse, reviewRecord, type ReviewWanted } from '../api/study';
import type { Analysis, Colour, MoveReview, Odds, ReviewMethod, StudyNews } from '../api/types';
import type { Advice, Mark } from '../board/advice';
import { isOnDevice } from '../device/reach.svelte';
import { readPosition } from '../editor/position-text';
import { GAME } from '../games/games';
import { Comparison } from '../practice/comparison.svelte';
import { markAt } from '../practice/marks';
import type { RecordViewer } from '../record/viewer.svelte';
import { oneOf } from '../settings/stored';
import type { Line } from '../table/score-sheet';
import { forFirstMover } from './evaluation';
import { markFor } from './reasons';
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
  lineCount = $state(3);
  analysis = $state.raw<Analysis | null>(null);
  /** In nodes a second, since the analysis was asked for. */
  speed = $state<number | null>(null);
  readonly analysing = new Search();
  /** What the last analysis was of. */
  private asked = '';
  /** Whether it was to go on without end, and whether the next is. */
  isEndless = $state(false);
  private wantsEndless = false;

  /** The main line's last moves, as far back as they have been judged. */
  reviewed = $state.raw<MoveReview[]>([]);
  accuracy = $state.raw<(number | null)[]>([]);
  method = $state.raw<ReviewMethod | null>(null);
  readonly reviewing = new Search();
  /** Once it has been asked for, a review goes on behind the other tabs. */
  private wantsReview = $state(false);

  /** What a review depends on. Comments and variations leave it as it is. */
  private readonly subject = $derived.by(() => {
    const { id, plies, tree } = this.viewer.record;
    return `${id} ${tree.steps.slice(1, plies + 1).map((step) => tree.moves[step]?.move)}`;
  });

  /** An edit to the main line puts it back. */
  wanted = $derived.by((): ReviewWanted => (void this.subject, {}));

  /** The line on the board, which unlike a list of its moves is compared by value. */
  private readonly played = $derived.by(() => this.viewer.played.join());

  /** It holds for one position: another puts it back. */
  showsThreat = $derived.by(() => (void this.played, false));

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
    return kind === 'played' && !isOnDevice(id) && players.some(({ style }) => style) ? id : null;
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

  /** The side whose moves are analysed. */
  get analysed(): Colour {
    return this.showsThreat ? opponentOf(this.viewer.record.game, this.turn) : this.turn;
  }

  /** How many plies of the line that is followed are also the main line's. */
  get sharedPlies(): number {
    const [left = Infinity] = this.viewer.departures;
    return Math.min(left - 1, this.viewer.record.plies);
  }

  /** How many moves come before those that have been judged. */
  get unreviewed(): number {
    return this.viewer.record.plies - this.reviewed.length;
  }

  /** The review of the move that leads to `ply`, if that is one of the main line. */
  reviewAt(ply: number): MoveReview | undefined {
    return ply <= this.sharedPlies ? this.reviewed[ply - 1 - this.unreviewed] : undefined;
  }

  signAt(ply: number): Mark | undefined {
    const review = this.reviewAt(ply);
    return review && markFor(review);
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
    return tab === 'analysis'
      ? adviceOf(viewer.record.game, this.analysed, analysis?.lines ?? [])
      : {};
  }

  /** For the side that moves first, as the open tab has them. */
  get odds(): Odds | null {
    const [{ game }, review] = [this.viewer.record, this.reviewAt(this.viewer.shown)];
    if (this.tab === 'review' && review) return forFirstMover(game, review.side, review.odds);
    if (this.tab !== 'analysis' || this.showsThreat) return null;
    return forFirstMover(game, this.turn, this.analysis?.lines[0]?.odds);
  }

  choose(tab: Tab): void {
    this.tab = tab;
    this.wantsReview ||= tab === 'review';
  }

  showMainLine(ply: number): void {
    this.viewer.backToMainLine();
    this.viewer.show(ply);
  }

  goOn(): void {
    this.wantsEndless = true;
    this.analysing.tries++;
  }

  /** For an effect: analyses the position on the board for as long as its tab is open. */
  keepAnalysing(): (() => void) | undefined {
    void [this.played, this.analysing.tries];
    const { engine, lineCount: lines, wantsEndless: endless, showsThreat: threat } = this;
    [this.isEndless, this.wantsEndless] = [endless, false];
    const asked = [this.played, engine, lines, threat].join(' ');
    // A search that goes on begins again, so what is known stays until it has been passed.
    const known = endless && asked === this.asked ? untrack(() => this.analysis) : null;
    [this.analysis, this.speed, this.asked] = [known, null, asked];
    if (this.tab !== 'analysis') return;
    const request = { line: untrack(() => this.viewer.request()), engine, lines, endless, threat };
    const began = performance.now() + SETTLE_MS;
    const hear = (news: StudyNews) => {
      if (news.type !== 'analysis') return;
      const { nodes, depth } = news.analysis;
      this.speed = nodes ? (1000 * nodes) / (performance.now() - began) : null;
      if ((depth ?? 0) >= (known?.depth ?? 0)) this.analysis = news.analysis;
    };
    return this.analysing.start((listener) => analyse(request, listener), hear, SETTLE_MS);
  }

  /** For an effect: keeps the review that of the record's main line. */
  keepReviewing(): (() => void) | undefined {
    void [this.subject, this.reviewing.tries];
    const { wanted } = this;
    [this.reviewed, this.accuracy, this.method] = [[], [], null];
    const { id, plies } = untrack(() => this.viewer.record);
    if (!this.wantsReview || !id || plies === 0) return;
    const hear = (news: StudyNews) => {
      if (news.type !== 'reviewed') return;
      [this.reviewed, this.accuracy] = [[...news.moves, ...this.reviewed], news.accuracy];
      this.method = news.method;
    };
    return this.reviewing.start((listener) => reviewRecord(id, wanted, listener), hear);
  }
}
