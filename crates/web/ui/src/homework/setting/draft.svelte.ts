// The tasks that a teacher has chosen so far.
import type {
  GameKind,
  GamesTask,
  LessonCard,
  NewHomework,
  PuzzleView,
  RecordCard,
} from '../../api/types';

export const MOST_TASKS = 100;

/** Things in the order in which they were chosen, each once. */
export class Selection<T> {
  items = $state.raw<T[]>([]);

  constructor(readonly keyOf: (item: T) => string) {}

  has(item: T): boolean {
    return this.items.some((it) => this.keyOf(it) === this.keyOf(item));
  }

  add(...items: T[]): void {
    for (const item of items) if (!this.has(item)) this.items = [...this.items, item];
  }

  remove(item: T): void {
    this.items = this.items.filter((it) => this.keyOf(it) !== this.keyOf(item));
  }

  toggle(item: T): void {
    if (this.has(item)) this.remove(item);
    else this.add(item);
  }
}

export class Draft {
  readonly lessons = new Selection<LessonCard & { game: GameKind }>((it) => `${it.game} ${it.id}`);
  readonly records = new Selection<RecordCard>((it) => it.id);
  readonly puzzles = new Selection<PuzzleView>((it) => it.id);
  readonly games = new Selection<Required<GamesTask>>((it) => JSON.stringify(it));

  get tasks(): Required<Pick<NewHomework, 'lessons' | 'records' | 'puzzles' | 'games'>> {
    return {
      lessons: this.lessons.items.map(({ game, id }) => ({ game, lesson: id })),
      records: this.records.items.map(({ id }) => id),
      puzzles: this.puzzles.items.map(({ id }) => id),
      games: this.games.items,
    };
  }

  get count(): number {
    return Object.values(this.tasks).flat().length;
  }
}
