// The one WebSocket of a page: it carries commands and snapshots, and mends itself when it breaks.
import { Refusal } from './http';
import type { ClientMessage, Command, ServerMessage, Snapshot } from './types';
import { afterUpdate } from './update';

export interface TableWatcher {
  onSnapshot(snapshot: Snapshot): void;
  onRefused(refusal: Refusal): void;
}

export interface SocketOwner {
  dial(): WebSocket;
  onLost(lost: boolean): void;
  /** The club sent us away or would not let us in, and only a request can tell why. */
  onTurnedAway(): void;
}

/** A socket is kept open `always`, only while something is `needed` of it, or `never`. */
export type Attendance = 'always' | 'needed' | 'never';

type Heard<Type> = Extract<ServerMessage, { type: Type }>;

interface Watch {
  watchers: Set<TableWatcher>;
  latest: Snapshot | null;
}

interface Unanswered {
  message: Extract<ClientMessage, { type: 'command' | 'answer' }>;
  resolve(): void;
  reject(refusal: Refusal): void;
}

/** The server beats every five seconds. */
const MISSED_BEAT_MS = 6_000;
const DOUBTED_AFTER_MS = 7_000;
const DEAD_AFTER_MS = 12_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3_000;

export class ClubSocket {
  private socket: WebSocket | null = null;
  private isOpen = false;
  /** Wall time, because the monotonic clock stops while a phone sleeps. */
  private heardAt = 0;
  private failures = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private lastId = 0;
  private attendance: Attendance = 'needed';
  private inHall = 0;
  private hallPage = 0;
  private followed: string | null = null;
  private readonly watched = new Map<string, Watch>();
  private readonly listeners = new Set<(message: ServerMessage) => void>();
  private readonly connectListeners = new Set<() => void>();
  private readonly unanswered = new Map<number, Unanswered>();

  constructor(private readonly owner: SocketOwner) {}

  attend(attendance: Attendance): void {
    if (attendance === this.attendance) return;
    this.attendance = attendance;
    if (attendance === 'never' || !this.socket) this.reconnect();
  }

  /** Hands on each message of one type, until the returned function is called. */
  listen<Type extends ServerMessage['type']>(
    type: Type,
    listener: (message: Heard<Type>) => void,
  ): () => void {
    const filter = (message: ServerMessage) => {
      if (message.type === type) listener(message as Heard<Type>);
    };
    this.listeners.add(filter);
    return () => this.listeners.delete(filter);
  }

  /** Calls `listener` each time the socket opens, since anything may have been missed before. */
  onConnect(listener: () => void): () => void {
    this.connectListeners.add(listener);
    return () => this.connectListeners.delete(listener);
  }

  /** Asks for `hall` messages, a whole one first, and the hall's chat. */
  enterHall(): () => void {
    this.inHall++;
    this.turnHallTo(0);
    return () => {
      if (--this.inHall === 0 && this.isOpen) this.send({ type: 'leave_hall' });
    };
  }

  turnHallTo(page: number): void {
    this.hallPage = page;
    this.send({ type: 'enter_hall', page });
  }

  /** Shows the others at a table which piece we have picked up. */
  hold(table: string, square: string | null): void {
    if (this.isOpen) this.send({ type: 'hold', table, square });
  }

  /** Hands a table's snapshots to `watcher`, in order, until the returned function is called. */
  watch(table: string, watcher: TableWatcher): () => void {
    const watch = this.watched.get(table) ?? { watchers: new Set(), latest: null };
    this.watched.set(table, watch);
    watch.watchers.add(watcher);
    this.askFor(table);
    return () => {
      if (!watch.watchers.delete(watcher) || watch.watchers.size > 0) return;
      this.watched.delete(table);
      if (this.isOpen) this.send({ type: 'unwatch', table });
    };
  }

  /** Settles after the snapshot that the command caused has been handed on. */
  command(table: string, command: Command): Promise<void> {
    return this.request({ type: 'command', id: ++this.lastId, table, command });
  }

  /** Asks for the `board` messages of a class, the present one first, or with null for no more. */
  follow(id: string | null): void {
    this.followed = id;
    this.send({ type: 'follow', class: id });
  }

  /** Answers the question on the board that is followed. */
  answer(question: number, move: string): Promise<void> {
    return this.request({ type: 'answer', id: ++this.lastId, question, move });
  }

  /** Connects afresh. The server reads the cookie only then, so a change of user needs this. */
  reconnect(): void {
    if (this.isOpen || this.attendance === 'never') this.abandonCommands();
    this.hangUp();
    if (!this.isWanted()) return this.owner.onLost(false);
    const socket = (this.socket = this.owner.dial());
    socket.onopen = () => this.opened();
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = () => {
      // A browser does not say why a handshake failed.
      if (!this.isOpen) this.owner.onTurnedAway();
      this.lost();
    };
    this.heard();
  }

  /** The page is visible again, or the network is back: waits for no timer. */
  wake(): void {
    if (!this.isOpen || Date.now() - this.heardAt > MISSED_BEAT_MS) this.reconnect();
  }

  /** The device has lost its network. A club on the same machine is found again at once. */
  networkLost(): void {
    if (this.socket) this.lost();
  }

  private isWanted(): boolean {
    if (this.attendance !== 'needed') return this.attendance === 'always';
    return this.watched.size + this.unanswered.size + this.inHall > 0 || !!this.followed;
  }

  private request(message: Unanswered['message']): Promise<void> {
    return new Promise((resolve, reject) => {
      this.unanswered.set(message.id, { message, resolve, reject });
      this.send(message);
    });
  }

  /** While the socket is not open this only starts it; `opened` then says everything that is owed. */
  private send(message: ClientMessage): void {
    if (this.isOpen) this.socket?.send(JSON.stringify(message));
    else if (!this.socket) this.reconnect();
  }

  private opened(): void {
    this.isOpen = true;
    for (const table of this.watched.keys()) this.askFor(table);
    if (this.inHall > 0) this.turnHallTo(this.hallPage);
    if (this.followed) this.follow(this.followed);
    for (const { message } of this.unanswered.values()) this.send(message);
    for (const listener of [...this.connectListeners]) listener();
  }

  private receive(message: ServerMessage): void {
    this.heard();
    this.failures = 0;
    this.owner.onLost(false);
    for (const listener of [...this.listeners]) listener(message);
    switch (message.type) {
      case 'snapshot':
        return this.show(message.snapshot);
      case 'update': {
        // With no snapshot yet, one is on its way.
        const latest = this.watched.get(message.update.id)?.latest;
        if (!latest) return;
        const updated = afterUpdate(latest, message.update);
        return updated ? this.show(updated) : this.askFor(latest.id);
      }
      case 'reply': {
        const asked = this.unanswered.get(message.id);
        this.unanswered.delete(message.id);
        return message.error ? asked?.reject(Refusal.from(message.error)) : asked?.resolve();
      }
      case 'refused':
        return this.watched
          .get(message.table ?? '')
          ?.watchers.forEach((watcher) => watcher.onRefused(Refusal.from(message.error)));
      case 'dismissed':
        // The longest wait eases a busy club, and gives the owner time to find that we are barred.
        // But when one node of a club stops, a clock may be running on another.
        if (message.error.code !== 'unavailable') this.failures = Infinity;
        this.lost();
        return this.owner.onTurnedAway();
      case 'heartbeat':
        for (const [table, { latest }] of this.watched) {
          if ((message.tables[table] ?? Infinity) > (latest?.seq ?? -1)) this.askFor(table);
        }
    }
  }

  private askFor(table: string): void {
    this.send({ type: 'watch', table, updates: true });
  }

  private show(snapshot: Snapshot): void {
    const watch = this.watched.get(snapshot.id);
    if (!watch || snapshot.seq < (watch.latest?.seq ?? 0)) return;
    watch.latest = snapshot;
    watch.watchers.forEach((watcher) => watcher.onSnapshot(snapshot));
  }

  private heard(): void {
    this.heardAt = Date.now();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.owner.onLost(true);
      this.timer = setTimeout(() => this.lost(), DEAD_AFTER_MS - DOUBTED_AFTER_MS);
    }, DOUBTED_AFTER_MS);
  }

  private lost(): void {
    this.hangUp();
    this.abandonCommands();
    this.owner.onLost(true);
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LONGEST_RETRY_MS);
    // Scattered, so that a whole class does not knock at a restarted club in the same instant.
    this.timer = setTimeout(() => this.reconnect(), wait * (0.5 + Math.random() / 2));
  }

  /**
   * A move names its step and an answer its question, so they are safe to send again. A late
   * resignation or offer is not.
   */
  private abandonCommands(): void {
    for (const [id, { message, reject }] of this.unanswered) {
      const isSafe = message.type === 'answer' || message.command.type === 'move';
      if (isSafe && this.attendance !== 'never') continue;
      this.unanswered.delete(id);
      reject(new Refusal('offline'));
    }
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = null;
    this.isOpen = false;
  }
}
