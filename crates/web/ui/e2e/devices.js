// Browsers that keep the app and outlive their closing, and a plain web host for a pocket.
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { hurryTheComputer } from './browsers.js';
import { complaintsOf } from './fixtures.js';
import { test as base, expect } from './members.js';
import { Visitor } from './visitor.js';

export { expect };

/** How Chromium reports a club that has stopped, or has refused. */
const OUTAGE = /WebSocket connection|net::ERR_|status of 4\d\d|fetching the script/;

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** Unlike the clubs' usual name, this is a secure context. */
export const secureAddress = ({ port }) => `http://127.0.0.1:${port}`;

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'qishe-e2e-'));
    await use(folder);
    rmSync(folder, { recursive: true, force: true });
  },

  /** Starts the test's one device. Its profile stays, so a second start is the same browser again. */
  switchOn: async ({ playwright, launchOptions, folder }, use) => {
    let context;
    const complaints = [];
    await use(async (baseURL, options) => {
      await context?.close();
      context = await playwright.chromium.launchPersistentContext(join(folder, 'profile'), {
        ...launchOptions,
        ...{ baseURL, serviceWorkers: 'allow', reducedMotion: 'reduce', ...options },
      });
      await context.addInitScript(hurryTheComputer);
      complaints.push(complaintsOf(context, OUTAGE));
      return new Visitor(context.pages()[0]);
    });
    await context?.close();
    expect(complaints.flat()).toEqual([]);
  },

  /** A device that has been to the test's own club, and has kept everything. */
  device: async ({ switchOn, ownClub }, use) => {
    const device = await switchOn(secureAddress(ownClub));
    await device.page.goto('/offline');
    await whenReady(device);
    await use(device);
  },

  /** Serves the folder `site` under a path, as any web host would, and notes what is asked for. */
  host: async ({ folder }, use) => {
    const [site, asked] = [join(folder, 'site'), []];
    const server = createServer(async ({ url }, response) => {
      asked.push(url);
      const path = url.replace(/\?.*/, '').replace(/\/$/, '/index.html');
      const bytes = await readFile(join(site, path.replace('/some/where/', ''))).catch(() => null);
      const type = TYPES[extname(path)] ?? 'application/octet-stream';
      const isFound = bytes && path.startsWith('/some/where/');
      response.writeHead(isFound ? 200 : 404, { 'Content-Type': type }).end(bytes);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const stop = () => server.close().closeAllConnections();
    await use({ site, asked, stop, address: `${secureAddress(server.address())}/some/where/` });
    stop();
  },
});

/** On the page of offline play. */
export async function whenReady({ page }) {
  await expect(page.getByText('Everything is ready.')).toBeVisible({ timeout: 60_000 });
}

/** From the home page, by clicks alone, as a pocket needs. */
export async function begin(visitor, game, way = 'Play the computer') {
  await visitor.press(way, visitor.page.getByRole('region', { name: game }));
  await visitor.press('Start');
  await expect(visitor.board).toBeVisible();
}

/** Makes a move against the computer, and waits for its answer. */
export async function exchange(visitor, move) {
  await expect(visitor.board).toBeVisible();
  const before = await visitor.moves.count();
  await visitor.move(move);
  await expect(visitor.moves).toHaveCount(before + 2);
}

export function shelfOf({ page }) {
  return page.getByRole('list', { name: 'Records on this device' }).getByRole('listitem');
}
