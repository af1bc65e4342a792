// Makes a class's accounts and cards, and holds their passwords, which the club never gives again.
import { club } from '../../api/club.svelte';
import { post } from '../../api/http';
import type { ClassId, LoginCard, PupilView, UserId } from '../../api/types';
import { Roster } from '../../roster/roster.svelte';

/** Each password takes a slow hash, so a small batch answers well before a request gives up. */
const BATCH = 4;

export class Enrolment {
  readonly roster = new Roster();
  cards = $state.raw<LoginCard[]>([]);
  progress = $state.raw<{ done: number; total: number } | null>(null);
  /** Why the roster was not finished. */
  trouble = $state.raw<unknown>(null);
  /** The names whose answer never came. The club may have made their accounts all the same. */
  private unanswered = $state.raw<string[]>([]);

  constructor(private readonly id: ClassId) {}

  get passwords(): number {
    return this.cards.filter((card) => card.password).length;
  }

  /** The roster's names, less those of `pupils`: to send one again would spoil a printed card. */
  newcomers(pupils: PupilView[]): string[] {
    const isNew = (name: string) => !pupils.some((it) => it.name === name);
    return this.roster.names.filter((name) => this.unanswered.includes(name) || isNew(name));
  }

  /** If the club stops answering, the names that are still owed are left in `roster`. */
  async enrol(pupils: PupilView[]): Promise<void> {
    this.trouble = null;
    await this.inBatches(this.newcomers(pupils), async (batch, rest) => {
      this.unanswered = batch;
      const body = { pupils: batch };
      const made = await post('/api/v1/classes/{id}/pupils', { id: this.id, body });
      this.roster.keepOnly(rest);
      this.unanswered = [];
      return made;
    }).catch((error) => (this.trouble = error));
  }

  async renew(users: UserId[]): Promise<void> {
    await this.inBatches(users, (pupils) =>
      post('/app/classes/{id}/cards', { id: this.id, body: { pupils } }),
    );
  }

  /** Drops the card of someone whose account is gone. */
  forget(user: UserId): void {
    this.cards = this.cards.filter((card) => card.id !== user);
  }

  private async inBatches(
    all: string[],
    ask: (batch: string[], rest: string[]) => Promise<LoginCard[]>,
  ): Promise<void> {
    if (this.progress) return;
    this.cards = this.cards.filter((card) => card.password);
    try {
      for (let done = 0; done < all.length; done += BATCH) {
        this.progress = { done, total: all.length };
        const made = await ask(all.slice(done, done + BATCH), all.slice(done + BATCH));
        const isReplaced = (old: LoginCard) => made.some((it) => it.password && it.id === old.id);
        this.cards = [...this.cards.filter((card) => !isReplaced(card)), ...made];
      }
    } finally {
      this.progress = null;
    }
  }
}

let held: { teacher?: UserId; byClass: Record<ClassId, Enrolment> } = { byClass: {} };

function mine(): Record<ClassId, Enrolment> {
  if (held.teacher !== club.user?.id) held = { teacher: club.user?.id, byClass: {} };
  return held.byClass;
}

/** It outlives the page, so that a look at another one loses no cards. It is never stored. */
export function enrolmentOf(id: ClassId): Enrolment {
  return (mine()[id] ??= new Enrolment(id));
}

export function cardsHeldFor(id: ClassId): number {
  return mine()[id]?.passwords ?? 0;
}

addEventListener('beforeunload', (event) => {
  if (!Object.values(mine()).some((it) => it.passwords > 0 || it.progress)) return;
  event.preventDefault();
  event.returnValue = true;
});
