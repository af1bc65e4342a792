// Gives each worker a club and each test its visitors, and fails a test whose pages complain.
import { test as base, expect } from '@playwright/test';
import { Browsers } from './browsers.js';
import { Club } from './club.js';
import { Visitor } from './visitor.js';

export { expect };

/** For a browser whose club is stopped under it, in the middle of whatever it was asking. */
export const OUTAGE = { tolerate: /WebSocket connection|net::ERR_(CONNECTION|EMPTY|INCOMPLETE)/ };

/** A list that grows with each error of the context's pages, but for those that `tolerate` matches. */
export function complaintsOf(context, tolerate) {
  const complaints = [];
  // Chromium reports a breach of the content security policy as a console error.
  context.on('console', (message) => {
    if (message.type() !== 'error' || tolerate?.test(message.text())) return;
    complaints.push(`${message.text()} (${message.location().url})`);
  });
  context.on('weberror', (thrown) => complaints.push(thrown.error().stack));
  return complaints;
}

export const test = base.extend({
  club: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
    async ({}, use) => {
      const club = new Club();
      await club.start();
      await use(club);
      await club.close();
    },
    { scope: 'worker' },
  ],

  browsers: [({ browser }, use) => use(new Browsers(browser)), { scope: 'worker' }],

  /**
   * Opens another browser, with its own cookies. `tolerate` matches errors that are expected.
   * `isNew` is for a test that needs an empty cache, or changes the whole context for good.
   */
  arrive: async ({ browsers, club }, use) => {
    const taken = [];
    const complaints = [];
    await use(async ({ tolerate, ...options } = {}) => {
      const { context, giveBack } = await browsers.take({ baseURL: club.address, ...options });
      taken.push(giveBack);
      complaints.push(complaintsOf(context, tolerate));
      return new Visitor(await context.newPage(), options.hasTouch);
    });
    await Promise.all(taken.map((giveBack) => giveBack()));
    expect(complaints.flat()).toEqual([]);
  },

  visitor: async ({ arrive }, use) => use(await arrive()),

  /** Seats two browsers at a new table, the host to move first. */
  pair: async ({ arrive }, use) => {
    await use(async (game, choices, options) => {
      const [host, guest] = [await arrive(options), await arrive(options)];
      await host.start(game, 'Invite a friend', choices);
      await guest.page.goto(await host.page.getByLabel('Link to this table').inputValue());
      await guest.press('Join');
      await expect(host.status).toContainText('Your move');
      return [host, guest];
    });
  },
});
