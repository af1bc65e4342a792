// Gives each test a club and its people, and fails a test whose pages complain.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hurryTheComputer } from '../browsers.js';
import { test as base, expect } from '../classroom.js';
import { startFirefox } from './firefox.js';
import { Person } from './person.js';
import { startProxy } from './proxy.js';
import { startWebKit } from './webkit.js';

export { expect };

const START = { firefox: startFirefox, webkit: startWebKit };
const DESKTOP = { width: 1280, height: 800 };

export const test = base.extend({
  /** The worker's browser of that number. One takes seconds to start, so it serves every test. */
  browserAt: [
    async ({ browserName }, use) => {
      const [started, proxyPort] = [[], await startProxy()];
      const folder = mkdtempSync(join(tmpdir(), 'qishe-e2e-'));
      const start = () =>
        START[browserName]({ home: mkdtempSync(join(folder, 'home-')), proxyPort });
      await use(async (number) => (started[number] ??= await start()));
      for (const { driver } of started) await driver.quit();
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
    { scope: 'worker' },
  ],

  /** Another person, in a browser without cookies or settings. */
  arrive: async ({ browserAt, ownClub }, use, testInfo) => {
    const people = [];
    await use(async () => {
      const person = new Person(await browserAt(people.length), ownClub.address);
      people.push(person);
      await person.resize(DESKTOP);
      await person.goto('/favicon.svg');
      await person.driver.manage().deleteAllCookies();
      await person.run(() => localStorage.clear());
      await person.run(hurryTheComputer);
      return person;
    });

    const complaints = [];
    for (const [number, person] of people.entries()) {
      if (testInfo.status !== testInfo.expectedStatus) {
        await person.photograph(testInfo.outputPath(`person-${number + 1}.png`));
      }
      complaints.push(...(await person.errors()));
      await person.driver.get('about:blank');
    }
    expect(complaints).toEqual([]);
  },

  person: async ({ arrive }, use) => use(await arrive()),
});
