// Sends each request to the club or to the device, and notes what changes whose the device is.
import { club } from '../api/club.svelte';
import { shownUser, type Request } from '../api/http';
import { address } from '../api/routes';
import type { Account, Credentials, Me, NewRecord, Snapshot } from '../api/types';
import { router } from '../shell/router.svelte';
import { call, type Call } from './calls';
import { unfinishedGames } from './club-tables';
import { clubOrElse } from './contact';
import { syncSoon } from './outbox.svelte';
import { hearMe, lastMe, recall, remember, vacate } from './owner';
import { isOnDevice, reach } from './reach.svelte';

const OF_PUZZLES = /^\/app\/(puzzles|lessons)/;
const PUZZLE_PAGE = /^\/(p|run)\//;

/** The page whose puzzle the device has begun. The club would not know how far that has come. */
let puzzlePage: string | null = null;
/** Counts the changes of person, since an answer from before one is about the last. */
let changes = 0;

export function callFor({ method, route, params }: Request): Call {
  return { method, address: address(route, params), body: Object(params).body };
}

/** Whether it is about a table or a record that the club has never heard of. */
export function isDevices({ route, params }: Request): boolean {
  const { id, body } = Object(params) as { id?: string; body?: NewRecord };
  if (route === '/app/records') return Boolean(body && 'table' in body && isOnDevice(body.table));
  return /\/(tables|records)\//.test(route) && isOnDevice(id ?? '');
}

export function send<T>(request: Request, atClub: () => Promise<T>): Promise<T>;
export function send(request: Request, atClub: () => Promise<unknown>): Promise<unknown> {
  if (puzzlePage !== router.path) puzzlePage = null;
  if (isDevices(request) || (puzzlePage && OF_PUZZLES.test(request.route)))
    return call(callFor(request));
  if (request.route === '/api/v1/me/games')
    return unfinishedGames(atClub as () => Promise<Snapshot[]>);
  return clubOrElse(
    () => askClub(request, atClub),
    () => askDevice(request),
  );
}

async function askClub({ method, route }: Request, atClub: () => Promise<unknown>) {
  // The socket may hear that they have gone before this request does.
  const [before, { user }] = [changes, club];
  const answer = await atClub();
  switch (route) {
    case '/app/me':
      if (before === changes && !reach.owesLogout) await hearMe(answer as Me);
      break;
    case '/api/v1/guests':
      changes++;
      remember({ heir: (answer as Credentials).name });
      break;
    case '/api/v1/logout':
      await changeHands(guestIn(user));
      break;
    case '/app/me/delete':
      await changeHands(user);
      break;
    case '/api/v1/login':
    case '/api/v1/accounts':
      await changeHands(null);
      break;
    default:
      if (method === 'POST' && OF_PUZZLES.test(route)) syncSoon();
  }
  return answer;
}

async function askDevice(request: Request): Promise<unknown> {
  const { route, params } = request;
  if (route === '/app/me') return lastMe();
  if (route === '/api/v1/logout' && !Object(params).body.everywhere) {
    remember({ departed: shownUser.id ?? recall().departed });
    return changeHands(guestIn(club.user));
  }
  if (OF_PUZZLES.test(route) && PUZZLE_PAGE.test(router.path)) puzzlePage = router.path;
  return call(callFor(request));
}

/** A guest who logs out has no way back. */
const guestIn = (user: Account | null) => (user?.member ? null : user);

function changeHands(lost: Account | null): Promise<void> {
  changes++;
  return vacate(lost);
}
