// What is waiting for this person, on any page: challenges, calls to a table, lessons, and
// private messages.
import { club } from '../api/club.svelte';
import { get, post } from '../api/http';
import type { ConversationView, Inbox, LiveLesson, Snapshot } from '../api/types';

class LiveInbox {
  /** With whom a conversation is open on the screen. Its lines are not news. */
  reading = $state<string | null>(null);

  /** It names its owner, since the next pupil at a shared tablet must not see it. */
  private fetched = $state.raw<(Inbox & { owner: string }) | null>(null);
  private asked = 0;

  constructor() {
    club.socket.onConnect(() => this.refresh());
    club.socket.listen('stale', ({ what }) => what === 'inbox' && this.refresh());
    club.socket.listen('chat', ({ room }) => room.kind === 'private' && this.refresh());
  }

  get challenges(): Snapshot[] {
    return this.own?.challenges ?? [];
  }

  get calls(): Snapshot[] {
    return this.own?.calls ?? [];
  }

  get lessons(): LiveLesson[] {
    return this.own?.lessons ?? [];
  }

  get conversations(): ConversationView[] {
    return this.own?.conversations ?? [];
  }

  get unread(): number {
    const others = this.conversations.filter((it) => it.with !== this.reading);
    return others.reduce((sum, { unread }) => sum + unread, 0);
  }

  /** If this fails the mark stays, and goes when the conversation is next opened. */
  markRead(person: string, line: number): void {
    if (!this.conversations.some((it) => it.with === person && it.unread > 0)) return;
    post('/app/people/{id}/chat/read', { id: person, body: { line } }).catch(() => {});
  }

  private get own(): Inbox | null {
    return this.fetched?.owner === club.user?.id && !club.me?.kept_out ? this.fetched : null;
  }

  /** If this fails the socket is down too, and we ask again when it is back. */
  private async refresh(): Promise<void> {
    const [owner, turn] = [club.user?.id, ++this.asked];
    const inbox = owner && (await get('/app/inbox').catch(() => null));
    if (inbox && turn === this.asked) this.fetched = { ...inbox, owner };
  }
}

export const inbox = new LiveInbox();
