// This page's standing with the club: who we are, and the socket that we speak through.
import { IS_POCKET, reach } from '../device/reach.svelte';
import { watchStored, writeStored } from '../settings/stored';
import { get, post, Refusal, shownUser, userHeaders } from './http';
import { href, type Input, type JsonRoute } from './routes';
import { ClubSocket } from './socket';
import type { Account, ClientMessage, Me, Person, Settings } from './types';

const SOCKET_URL = location.origin.replace(/^http/, 'ws') + href('/api/v1/socket', {});
/** Someone who is kept out has no socket to tell them when that ends. */
const KNOCK_EVERY_MS = 15_000;
/** The least wait before asking whether a lesson's closure has lapsed, should our clock be fast. */
const LAPSE_RETRY_MS = 5_000;
const NEW_COOKIE_MS = 1_000;
/** Written whenever a tab changes the cookie, for the other tabs to hear. */
const [LOGIN_KEY, LOGIN_VERSION] = ['login', 1];

/** Like a request, a socket names whom the page is showing, before it says anything else. */
function dial(): WebSocket {
  const [socket, user] = [new WebSocket(SOCKET_URL), shownUser.id];
  if (user) {
    const message: ClientMessage = { type: 'expect', user };
    socket.addEventListener('open', () => socket.send(JSON.stringify(message)));
  }
  return socket;
}

/** A socket would speak for whoever's the cookie is, even if they have left. */
const hasNoSocket = () => IS_POCKET || reach.owesLogout;

class Club {
  me = $state.raw<Me | null>(null);
  /** Whether the socket has broken and is not yet mended. */
  lost = $state(false);
  /**
   * Set once this page's login has been ended from elsewhere, with whoever has the browser now.
   * The page then acts for nobody: it never becomes another person unasked.
   */
  loginEnded = $state.raw<{ successor: Person | null } | null>(null);

  readonly socket = new ClubSocket({
    dial,
    onLost: (lost) => (this.lost = lost),
    onTurnedAway: () => this.refresh(),
  });

  private asked = 0;
  private answered = 0;
  private admission: Promise<void> | null = null;
  private isChangingUser = false;
  private lapse: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    if (hasNoSocket()) this.socket.attend('never');
    this.socket.listen('stale', ({ what }) => what === 'me' && this.refresh());
    this.socket.onConnect(() => this.refresh());
    shownUser.onRefused = () => this.refresh();
    watchStored(LOGIN_KEY, () => this.refresh());
    setInterval(() => this.me?.kept_out && this.refresh(), KNOCK_EVERY_MS);
  }

  get user(): Account | null {
    return this.me?.user ?? null;
  }

  get settings(): Settings | null {
    return this.me?.club ?? null;
  }

  /** Asks who we are. Another tab, or an admin, may have changed that. */
  async identify(): Promise<Me> {
    const turn = ++this.asked;
    const me = await get('/app/me', {}, {});
    if (this.me && (turn < this.answered || this.isChangingUser)) return this.me;
    this.answered = turn;
    const hasEnded = shownUser.id ? shownUser.id !== me.user?.id : me.logged_out;
    return hasEnded ? this.standDown(me) : this.become(me);
  }

  /** Sends a request that changes the cookie, and becomes whoever that makes us. */
  async changeUser<P extends JsonRoute<'post'>>(route: P, input: Input<P>): Promise<void> {
    this.isChangingUser = true;
    try {
      await post(route, input, this.loginEnded ? {} : userHeaders());
      shownUser.id = null;
      writeStored(LOGIN_KEY, LOGIN_VERSION, { at: Date.now() });
    } catch (error) {
      // The club may have done it, and only the answer been lost.
      setTimeout(() => this.refresh());
      throw error;
    } finally {
      // What was asked meanwhile may have carried the old cookie.
      [this.isChangingUser, this.answered] = [false, ++this.asked];
    }
    await this.identify();
  }

  /** Called before a write, so that someone who only looks leaves no guest behind. */
  ensureUser(): Promise<void> {
    return (this.admission ??= this.admit().finally(() => (this.admission = null)));
  }

  private async admit(): Promise<void> {
    if ((await this.identify()).user) return;
    if (this.loginEnded) throw new Refusal('login_ended');
    // The device has a stand-in for them until the club is back.
    if (reach.isOut) return;
    await this.changeUser('/api/v1/guests', { body: {} });
  }

  private become(me: Me): Me {
    const before = this.me;
    [this.me, this.loginEnded, shownUser.id] = [me, null, me.user?.id ?? null];
    if (before && before.user?.id !== me.user?.id) this.socket.reconnect();
    this.socket.attend(me.kept_out || hasNoSocket() ? 'never' : me.user ? 'always' : 'needed');
    this.awaitLapse(me.user?.closed_until);
    return me;
  }

  /** What a teacher has closed opens again by itself, and the club sends no news of that. */
  private awaitLapse(until?: number | null): void {
    clearTimeout(this.lapse);
    if (!until) return;
    this.lapse = setTimeout(() => this.refresh(), Math.max(until - Date.now(), LAPSE_RETRY_MS));
  }

  private standDown(me: Me): Me {
    // A login in another tab ends this one a moment before the browser has the new cookie.
    const mayBeEarly = shownUser.id && !me.user && !this.loginEnded;
    if (mayBeEarly) setTimeout(() => this.refresh(), NEW_COOKIE_MS);
    this.loginEnded = { successor: me.user };
    this.socket.attend('never');
    return (this.me = { ...me, user: null });
  }

  /** If this fails the socket is down too, and asks again when it is back. */
  private refresh(): void {
    this.identify().catch(() => {});
  }
}

export const club = new Club();
