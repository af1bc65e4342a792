// A simul, as its giver sees it from one of its boards.
import type { Snapshot, TableView } from '../api/types';
import { tablePath } from '../shell/paths';
import { router } from '../shell/router.svelte';
import { readStored, writeStored } from '../settings/stored';
import { LiveWall } from './live-wall';
import { roundFrom, scoreOf, waitsForGiver } from './simul-order';

const [KEY, VERSION] = ['simul', 1];
/** As many as a class has pupils. */
const MOST_ENDINGS = 200;

/** The board to which the simul itself has last taken its giver. */
let ledTo: string | null = null;

export function leadTo(table: string, { replace = false } = {}): void {
  ledTo = table;
  router.go(tablePath(table), { replace });
}

function remembered(): { goesOn: boolean; seen: string[] } {
  const { goesOn, seen } = readStored(KEY, VERSION);
  return { goesOn: goesOn !== false, seen: Array.isArray(seen) ? seen : [] };
}

export class Simul {
  readonly wall: LiveWall;
  private memory = $state.raw(remembered());

  constructor(
    classId: string,
    private readonly here: () => Snapshot,
  ) {
    this.wall = new LiveWall(classId);
  }

  get table(): Snapshot {
    return this.here();
  }

  /** Whether the giver is taken on without asking. */
  get goesOn(): boolean {
    return this.memory.goesOn;
  }

  set goesOn(goesOn: boolean) {
    this.remember({ goesOn });
  }

  get wasLedHere(): boolean {
    return ledTo === this.table.id;
  }

  get waitsHere(): boolean {
    return this.waits(this.table);
  }

  /** This board too, if it does. */
  get waiting(): number {
    return this.boards.filter((it) => this.waits(it)).length;
  }

  get playing(): number {
    return this.boards.filter(({ result }) => !result).length;
  }

  get score() {
    return scoreOf(this.boards);
  }

  get nextWaiting(): string | null {
    return this.others.find((it) => this.waits(it))?.id ?? null;
  }

  /** The next that waits, or else the next that is not over. */
  get nextBoard(): string | null {
    return this.nextWaiting ?? this.others.find(({ result }) => !result)?.id ?? null;
  }

  seeEnding(): void {
    const { id } = this.table;
    const others = remembered().seen.filter((it) => it !== id);
    this.remember({ seen: [id, ...others].slice(0, MOST_ENDINGS) });
  }

  /** The socket tells of this board sooner than the wall does. */
  private get boards(): TableView[] {
    const { table } = this;
    const ours = this.wall.value?.boards.filter((it) => it.class?.simul === table.class?.simul);
    return ours?.map((it) => (it.id === table.id ? table : it)) ?? [];
  }

  private get others(): TableView[] {
    return roundFrom(this.boards, this.table.id);
  }

  private waits(board: TableView): boolean {
    return waitsForGiver(board, this.memory.seen);
  }

  private remember(change: Partial<typeof this.memory>): void {
    this.memory = { ...this.memory, ...change };
    writeStored(KEY, VERSION, { ...remembered(), ...change });
  }
}
