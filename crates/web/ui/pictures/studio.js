// Opens a club's pages as one person or another, and photographs them once they are at rest.
import { expect } from '@playwright/test';
import { hurryTheComputer } from '../e2e/browsers.js';
import { PHONE as SMALL_SCREEN } from '../e2e/screens.js';
import { Visitor } from '../e2e/visitor.js';

export const PHONE = { ...SMALL_SCREEN, deviceScaleFactor: 1.5 };
export const DESKTOP = { viewport: { width: 1200, height: 750 } };

/** How long a page must have asked for nothing to count as drawn. */
const QUIET_MS = 400;

export class Studio {
  #contexts = new Map();
  #lastTraffic = new WeakMap();

  constructor(browser, club, { locale }) {
    this.browser = browser;
    this.club = club;
    this.options = {
      locale,
      baseURL: club.address,
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
    };
  }

  /** Each kind of screen keeps its browser, which then has the app in its cache. */
  async #contextFor(screen) {
    if (!this.#contexts.has(screen)) {
      const context = await this.browser.newContext({ ...this.options, ...screen });
      await context.addInitScript(hurryTheComputer);
      // An open tab keeps the browser's process alive.
      await new Visitor(await context.newPage()).knock();
      this.#contexts.set(screen, context);
    }
    return this.#contexts.get(screen);
  }

  /** A new tab, in which `person` has logged in and gone to `address`. */
  async open({ name, password }, address, screen = DESKTOP) {
    const context = await this.#contextFor(screen);
    const [first] = context.pages();
    await context.clearCookies();
    await first.evaluate(() => localStorage.clear());
    await new Visitor(first).ask('/api/v1/login', { name, password });
    const page = await context.newPage();
    for (const event of ['request', 'requestfinished'])
      page.on(event, () => this.#lastTraffic.set(page, Date.now()));
    const visitor = new Visitor(page, screen.hasTouch);
    await page.goto(address);
    await this.rest(visitor);
    return visitor;
  }

  async rest({ page }) {
    await page.locator('main :is(h1, h2, .board)').first().waitFor({ state: 'attached' });
    const quietMs = () => Date.now() - this.#lastTraffic.get(page);
    await expect.poll(quietMs, { intervals: [100], timeout: 30_000 }).toBeGreaterThan(QUIET_MS);
    await page.evaluate(() => document.fonts.ready);
  }

  /** Takes the picture, and closes the tab. */
  async shoot(visitor, options) {
    await this.rest(visitor);
    const picture = await visitor.page.screenshot(options);
    await visitor.page.close();
    return picture;
  }
}
