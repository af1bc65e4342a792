// One room's lines as this page knows them: its history, and what is said while we listen.
import { readChat, sayIn } from '../api/chat';
import type { ClubSocket } from '../api/socket';
import type { ChatLine, Notice, Person, RoomName } from '../api/types';
import { merged, PAGE } from './transcript';

/** A busy hall must not fill a page that is left open all evening. */
const MOST_LINES = 1_000;

function keyOf(room: RoomName): string {
  if (room.kind === 'hall') return 'hall';
  return room.kind === 'table' ? `table ${room.table}` : `private ${room.with}`;
}

export class ChatRoom {
  /** Oldest first. Null until the history has come. */
  lines = $state.raw<ChatLine[] | null>(null);
  hasOlder = $state(false);
  /** Why the history could not be read. */
  trouble = $state.raw<unknown>(null);
  /** Kept here, so that it outlives a closed sheet or a change of tab. */
  draft = $state('');

  private readUpTo = $state(0);
  private early: ChatLine[] = [];

  constructor(
    readonly name: RoomName,
    private readonly socket: Pick<ClubSocket, 'listen' | 'onConnect'>,
  ) {}

  /** Follows the room until the returned function is called. */
  open(): () => void {
    const key = keyOf(this.name);
    const stops = [
      this.socket.listen('chat', ({ room, line }) => keyOf(room) === key && this.add(line)),
      this.socket.onConnect(() => this.refresh()),
    ];
    this.refresh();
    return () => stops.forEach((stop) => stop());
  }

  get lastId(): number {
    return this.lines?.[this.lines.length - 1]?.id ?? 0;
  }

  /** How many lines others have said since `reader` came, or last looked. */
  unread(reader: string | undefined): number {
    const isNews = ({ id, notice, user }: ChatLine) =>
      id > this.readUpTo && !notice && user !== reader;
    return this.lines?.filter(isNews).length ?? 0;
  }

  markRead(): void {
    this.readUpTo = this.lastId;
  }

  async refresh(): Promise<void> {
    const page = await this.fetch();
    if (!page) return;
    const isFirst = this.lines === null;
    this.hasOlder = page.length >= PAGE;
    // What we knew from before a full page may have a gap after it, or lack the watchers' asides.
    const from = this.hasOlder ? (page[0]?.id ?? 0) : 0;
    const known = (this.lines ?? this.early).filter(({ id }) => id >= from);
    this.lines = merged(known, page);
    if (isFirst) this.readUpTo = page[page.length - 1]?.id ?? 0;
  }

  /** Forgets its lines, and asks for those that can be read now. */
  reread(): Promise<void> {
    [this.lines, this.early] = [null, []];
    return this.refresh();
  }

  async loadOlder(): Promise<void> {
    const first = this.lines?.[0];
    const page = first && (await this.fetch(first.id));
    if (!page || this.lines?.[0]?.id !== first.id) return;
    this.hasOlder = page.length >= PAGE;
    this.lines = merged(this.lines, page);
  }

  async say(text: string): Promise<void> {
    this.add(await sayIn(this.name, text));
  }

  /** Adds a system line that only this page has. It follows the last line, whatever our clock says. */
  note(notice: Notice, { id: user, name: from }: Person): void {
    if (this.lines === null) return;
    this.add({ id: this.lastId + 1, at: Date.now(), from, user, text: '', notice, aside: false });
  }

  private add(line: ChatLine): void {
    if (this.lines === null) return void this.early.push(line);
    const lines = merged(this.lines, [line]);
    this.hasOlder ||= lines.length > MOST_LINES;
    this.lines = lines.slice(-MOST_LINES);
  }

  private async fetch(before?: number): Promise<ChatLine[] | null> {
    try {
      const page = await readChat(this.name, before);
      this.trouble = null;
      return page;
    } catch (error) {
      this.trouble = error;
      return null;
    }
  }
}
