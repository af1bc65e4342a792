// The chats that a page keeps at hand, and which of them is in front.
import { club } from '../api/club.svelte';
import type { Person } from '../api/types';
import { inbox } from './inbox.svelte';
import { ChatRoom } from './room.svelte';

export type Tab = 'table' | 'hall' | 'private';
export type Named = Pick<Person, 'id' | 'name'>;

export class OpenChats {
  tab = $state<Tab>('private');
  /** With whom the private tab shows a conversation. Without one it lists them. */
  partner = $state.raw<Named | null>(null);
  /** Whether the sheet that holds the chat on a narrow screen is up. */
  isSheetOpen = $state(false);

  readonly hall = new ChatRoom({ kind: 'hall' }, club.socket);

  constructor(
    readonly tabs: [Tab, ...Tab[]],
    readonly table: ChatRoom | null = null,
  ) {
    this.tab = tabs[0];
  }

  writeTo(person: Named): void {
    this.partner = person;
    this.tab = 'private';
    this.isSheetOpen = true;
  }

  unread(tab: Tab): number {
    return tab === 'private' ? inbox.unread : (this[tab]?.unread(club.user?.id) ?? 0);
  }

  /** What the button of a closed chat shows. A game is not disturbed for the hall's chatter. */
  get news(): number {
    return this.unread(this.tabs[0]) + (this.tabs[0] === 'private' ? 0 : inbox.unread);
  }
}

/** The private messages behind the header's button. Any page may call its `writeTo`. */
export const messages = new OpenChats(['private']);
