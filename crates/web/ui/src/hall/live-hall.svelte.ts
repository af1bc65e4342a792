// The hall, kept up to date over the socket, with its comings and goings told in its chat.
import type { ClubSocket } from '../api/socket';
import type { HallUpdate } from '../api/types';
import type { ChatRoom } from '../chat/room.svelte';
import { isCrowded, onlyIn, updated, type HallState } from './hall-state';

export class LiveHall {
  view = $state.raw<HallState | null>(null);

  constructor(
    private readonly socket: Pick<ClubSocket, 'listen' | 'enterHall'>,
    private readonly chat: Pick<ChatRoom, 'open' | 'note'>,
  ) {}

  /** Follows the hall and its chat until the returned function is called. */
  enter(): () => void {
    const stops = [
      this.socket.listen('hall', ({ hall }) => this.receive(hall)),
      this.socket.enterHall(),
      this.chat.open(),
    ];
    return () => stops.forEach((stop) => stop());
  }

  private receive(update: HallUpdate): void {
    const before = this.view;
    const after = (this.view = updated(before, update));
    // After a break we cannot tell who moved and who is merely slower to reconnect.
    if (!before || update.whole || isCrowded(before) || isCrowded(after)) return;
    for (const person of onlyIn(after, before)) this.chat.note('arrived', person);
    for (const person of onlyIn(before, after)) this.chat.note('left', person);
  }
}
