// Makes a class's accounts, and holds their passwords, which the club never gives again.
import { club } from '../../api/club.svelte';
import { post } from '../../api/http';
import type { ClassId, LoginCard, Roster as RosterRequest } from '../../api/types';
import { Roster } from '../../roster/roster.svelte';

/** Each password takes a slow hash, so a small batch answers well before a request gives up. */
const BATCH = 4;

export class Enrolment {
  readonly roster = new Roster();
  cards = $state.raw<LoginCard[]>([]);
  progress = $state.raw<{ done: number; total: number } | null>(null);

  /** The class that the roster joins. With none it makes a new one, called `className`. */
  classId = $state<ClassId | null>(null);
  className = $state('');
  /** The names whose answer never came. The club may have made their accounts all the same. */
  unanswered = $state.raw<string[]>([]);

  /** If the club stops answering, the names that are still owed are left in `roster`. */
  async enrol(names: string[]): Promise<void> {
    await this.inBatches(names, async (batch, rest) => {
      this.unanswered = batch;
      const { classId, className } = this;
      const to = classId ? { class: classId } : { class_name: className };
      const made = await this.ask({ names: batch, ...to });
      this.classId ??= made.find((card) => card.class)?.class ?? null;
      this.roster.keepOnly(rest);
      this.unanswered = [];
    });
    // A name that was refused will be tried again for the same class, but the next roster is another's.
    if (this.cards.every((card) => card.password)) [this.classId, this.className] = [null, ''];
  }

  /** New cards for pupils of a class who have never logged in. */
  async renew(classId: ClassId, names: string[]): Promise<void> {
    await this.inBatches(names, (batch) => this.ask({ names: batch, class: classId }));
  }

  private async inBatches(
    names: string[],
    send: (batch: string[], rest: string[]) => Promise<unknown>,
  ): Promise<void> {
    if (this.progress) return;
    this.cards = this.cards.filter((card) => card.password);
    try {
      for (let done = 0; done < names.length; done += BATCH) {
        this.progress = { done, total: names.length };
        await send(names.slice(done, done + BATCH), names.slice(done + BATCH));
      }
    } finally {
      this.progress = null;
    }
  }

  private async ask(roster: RosterRequest): Promise<LoginCard[]> {
    const made = await post('/app/admin/roster', { body: roster });
    const isReplaced = (old: LoginCard) => made.some((it) => it.password && it.name === old.name);
    this.cards = [...this.cards.filter((card) => !isReplaced(card)), ...made];
    return made;
  }
}

let held: { admin: string | undefined; enrolment: Enrolment } | undefined;

/** It outlives the page, so that a look at another one loses no cards. It is never stored. */
export function enrolmentOf(admin: string | undefined): Enrolment {
  if (!held || held.admin !== admin) held = { admin, enrolment: new Enrolment() };
  return held.enrolment;
}

addEventListener('beforeunload', (event) => {
  if (!club.user?.admin || !held?.enrolment.cards.some((card) => card.password)) return;
  event.preventDefault();
  event.returnValue = true;
});
