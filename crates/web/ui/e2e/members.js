// Gives each test a club of its own, since an admin changes it for everyone, and people to fill it.
import { execFileSync } from 'node:child_process';
import { BINARY, Club } from './club.js';
import { test as base, expect } from './fixtures.js';

export { expect };

export const PASSWORD = 'open sesame';
/** How Chromium reports a refusal, over HTTP or at a socket's door. */
const REFUSALS = /status of 4\d\d|WebSocket connection/;

/** What `qishe admin` prints, without the address before its path. */
export function adminLink(club) {
  const link = new URL(execFileSync(BINARY, ['admin', '--data', club.data], { encoding: 'utf8' }));
  return link.pathname + link.hash;
}

export async function becomeAdmin(visitor, club) {
  await visitor.page.goto(adminLink(club));
  await visitor.press('Make admin');
  await expect(visitor.page).toHaveURL('/admin');
}

/** Calls the club with a token, and fails on a refusal. */
export function callerWith(club, token) {
  return async (path, body) => {
    const headers = { 'Content-Type': 'application/json', Authorization: `Bearer ${token}` };
    const init = { headers, method: body ? 'POST' : 'GET', body: body && JSON.stringify(body) };
    const answer = await (await fetch(`http://127.0.0.1:${club.port}${path}`, init)).json();
    expect(answer.error, path).toBeUndefined();
    return answer;
  };
}

/** A member who acts as a script does. */
export async function scripted(club, name) {
  const { token } = await callerWith(club, '')('/api/v1/accounts', { name, password: PASSWORD });
  const call = callerWith(club, token);
  const command = (table, body) => call(`/api/v1/tables/${table}/commands`, body);
  return { name, id: (await call('/app/me')).user.id, call, command };
}

/** Has two scripts begin a game and make the `moves`, and returns its id. */
export async function begin(players, terms, moves) {
  const { id } = await players[0].call('/api/v1/tables', { seats: ['me', 'open'], ...terms });
  let table = await players[1].command(id, { type: 'sit' });
  for (const player of players) {
    if (table.status === 'waiting') table = await player.command(id, { type: 'ready' });
  }
  for (const [step, move] of moves.split(' ').entries()) {
    await players[step % 2].command(id, { type: 'move', move, step });
  }
  return id;
}

let lastPort = 0;

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
  ownClub: async ({}, use) => {
    const club = new Club();
    // At the last one's address, if that is still free, the browsers find the app in their caches.
    await club.start(lastPort).catch(() => club.start(0));
    lastPort = club.port;
    await use(club);
    await club.close();
  },

  stranger: async ({ ownClub, arrive }, use) => {
    await use((options) => arrive({ baseURL: ownClub.address, tolerate: REFUSALS, ...options }));
  },

  member: async ({ stranger }, use) => {
    await use(async (name, options) => {
      const visitor = await stranger(options);
      await visitor.page.goto('/register');
      await visitor.submit('Register', { Name: name, Password: PASSWORD });
      await expect(visitor.page).toHaveURL('/');
      return visitor;
    });
  },

  admin: async ({ ownClub, member }, use) => {
    await use(async (options) => {
      const visitor = await member('Teacher', options);
      await becomeAdmin(visitor, ownClub);
      return visitor;
    });
  },
});
