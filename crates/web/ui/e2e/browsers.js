// The browsers of one worker. A new one starts a process and compiles the app, which is much of a
// short test's work, so the usual kinds are wiped and used again.
import { isDeepStrictEqual } from 'node:util';
import { PHONE } from './screens.js';

const USUAL = [{}, PHONE];

/** Runs in every page. Unless a test has chosen otherwise, it does not wait for the computer. */
export function hurryTheComputer() {
  if (!location.protocol.startsWith('http') || localStorage.getItem('qishe.preferences')) return;
  localStorage.setItem('qishe.preferences', '{"version":1,"computerTakesTime":false}');
}

export class Browsers {
  #idle = [];

  constructor(chromium) {
    this.chromium = chromium;
  }

  /** A context with no cookies, storage or pages of the app, and the way to give it back. */
  async take({ isNew, ...options }) {
    const { baseURL } = options;
    if (isNew || !USUAL.some((usual) => isDeepStrictEqual(options, { ...usual, baseURL }))) {
      const context = await this.#newContext(options);
      return { context, giveBack: () => context.close() };
    }
    const at = this.#idle.findIndex((idle) => isDeepStrictEqual(idle.options, options));
    const browser = at < 0 ? await this.#open(options) : this.#idle.splice(at, 1)[0];
    return { context: browser.context, giveBack: () => this.#wipe(browser) };
  }

  async #newContext(options) {
    const context = await this.chromium.newContext(options);
    await context.addInitScript(hurryTheComputer);
    return context;
  }

  /** One tab stays open at the club's address without the app, and keeps the process alive. */
  async #open(options) {
    const context = await this.#newContext(options);
    const tab = await context.newPage();
    await tab.goto('/favicon.svg');
    return { options, context, tab };
  }

  async #wipe(browser) {
    const { context, tab } = browser;
    if (tab.isClosed()) return;
    for (const page of context.pages()) if (page !== tab) await page.close();
    context.removeAllListeners('console').removeAllListeners('weberror');
    await context.clearCookies();
    await tab.evaluate(() => localStorage.clear());
    this.#idle.push(browser);
  }
}
