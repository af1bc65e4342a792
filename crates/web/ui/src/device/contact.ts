// Finds out quickly whether the club answers, and chooses between it and the device.
import { exchange, posting, Refusal, type RefusalCode } from '../api/http';
import { address } from '../api/routes';
import { recall, remember } from './owner';
import { IS_POCKET, reach } from './reach.svelte';

/** A request that takes longer may be slow, or may be lost. A probe tells which. */
const DOUBT_MS = 1_500;
const PROBE_MS = 3_000;

/** How the device says that a thing is the club's. */
const CLUBS_OWN: RefusalCode[] = ['needs_club', 'no_such_table', 'no_such_record'];
/** The club's answers to a logout that leave the cookie with nobody of ours. */
const LOGGED_OUT: RefusalCode[] = ['login_ended', 'unauthorized'];

const isAmong = (codes: RefusalCode[], error: unknown) =>
  error instanceof Refusal && codes.includes(error.code);

const isUnanswered = (error: unknown) => !(error instanceof Refusal) || error.code === 'offline';

let probing: Promise<boolean> | null = null;
let loggingOut: Promise<void> | null = null;

/** Nothing else is sent while the cookie is that of someone who has left. */
async function settleLogout(): Promise<void> {
  const { departed } = recall();
  if (!departed) return;
  const init = posting({ body: { everywhere: false } }, { 'Qishe-User': departed });
  await (loggingOut ??= exchange(address('/api/v1/logout'), init, PROBE_MS)
    .catch((error: unknown) => {
      if (!isAmong(LOGGED_OUT, error)) throw new Refusal('offline');
    })
    .then(() => remember({ departed: undefined }))
    .finally(() => (loggingOut = null)));
}

/** Whether the club answers now. */
export async function probe(): Promise<boolean> {
  if (IS_POCKET) return false;
  return (probing ??= settleLogout()
    .then(() => exchange(address('/app/me'), { cache: 'no-store' }, PROBE_MS))
    .then(
      () => true,
      (error: unknown) => !isUnanswered(error),
    )
    .then((isIn) => {
      [reach.club, probing] = [isIn ? 'in' : 'out', null];
      return isIn;
    }));
}

/** False as soon as the club is found to be away. */
function isWorthAwaiting(asked: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    const doubt = setTimeout(async () => (await probe()) || resolve(false), DOUBT_MS);
    asked
      .then(
        () => true,
        (error: unknown) => !isUnanswered(error),
      )
      .then((isAnswered) => {
        clearTimeout(doubt);
        if (isAnswered && reach.club === 'unknown') reach.club = 'in';
        resolve(isAnswered || probe());
      });
  });
}

/** The club's answer while it is in reach, and else the device's. */
export async function clubOrElse<T>(atClub: () => Promise<T>, alone: () => Promise<T>): Promise<T> {
  const asked = reach.isOut ? null : settleLogout().then(atClub);
  if (asked && (await isWorthAwaiting(asked))) return asked;
  try {
    return await alone();
  } catch (error) {
    if (IS_POCKET || !isAmong(CLUBS_OWN, error)) throw error;
    if (asked) return asked;
    if (await probe()) return atClub();
    throw new Refusal('offline');
  }
}
