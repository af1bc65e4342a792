// One style being learned: what was asked, how far it has come, and what was found instead.
import { club } from '../api/club.svelte';
import { bringStyle, learnStyle, type LessonSource } from '../api/styles';
import type { FoundName, GameKind, LearningStage, StyleCard } from '../api/types';
import type { Upload } from '../library/import/files';
import { words } from './learning-words';

export const SOURCES = ['files', 'library', 'own', 'style'] as const;

/** Why nothing was learned: `player` has only `games`. */
export interface Shortfall {
  player: string;
  games: number;
  names: FoundName[];
  lacks_wthor_names?: boolean;
}

export class Learner {
  source = $state<(typeof SOURCES)[number]>('files');
  player = $state('');
  files = $state.raw<Upload[]>([]);
  progress = $state.raw<{ label: string; share: number } | null>(null);
  shortfall = $state.raw<Shortfall | null>(null);
  trouble = $state.raw<unknown>(null);

  private abort = () => {};
  /** Rises whenever the work is stopped, so that what was waiting for it can tell. */
  private turn = 0;

  constructor(private readonly onlearned: (style: StyleCard) => void) {}

  get isReady(): boolean {
    return this.files.length > 0 || this.source === 'library' || this.source === 'own';
  }

  choose(source: Learner['source']): void {
    [this.source, this.files, this.shortfall, this.trouble] = [source, [], null, null];
  }

  async begin(game: GameKind): Promise<void> {
    const { source, files, turn } = this;
    [this.shortfall, this.trouble] = [null, null];
    this.progress = { label: words().stages.sending, share: 0 };
    try {
      await club.ensureUser();
      if (turn !== this.turn) return;
      if (source !== 'style') this.learn(source, game);
      else if (files[0]) this.onlearned(await bringStyle(files[0].file));
    } catch (error) {
      this.fail(error);
    }
  }

  stop(): void {
    this.turn++;
    this.abort();
    this.progress = null;
  }

  private learn(source: LessonSource, game: GameKind): void {
    const form = source === 'files' ? new FormData() : null;
    for (const { path, file } of this.files) form?.append('file', file, path);
    const player = source === 'own' ? '' : this.player.trim();
    this.abort = learnStyle(source, { game, player }, form, {
      onsent: (share) => (this.progress = { label: words().stages.sending, share }),
      onstage: (stage) => this.follow(stage, player),
      onfail: (refusal) => this.fail(refusal),
    });
  }

  private follow(news: LearningStage, player: string): void {
    const { stages, learning } = words();
    if (news.stage === 'waiting') this.progress = { label: stages.waiting, share: 0 };
    if (news.stage === 'reading') this.progress = { label: stages.reading, share: news.share };
    if (news.stage === 'learning')
      this.progress = { label: learning(news.games), share: news.share };
    if (news.stage === 'learned') this.onlearned(news.style);
    if (news.stage === 'too_few') [this.progress, this.shortfall] = [null, { ...news, player }];
  }

  private fail(error: unknown): void {
    [this.progress, this.trouble] = [null, error];
  }
}
