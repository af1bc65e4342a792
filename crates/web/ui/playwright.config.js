// Runs the browser tests in the system's Chromium, against the real binary.
import { defineConfig } from '@playwright/test';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { CLUB_HOST } from './e2e/club.js';

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const found = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  if (!found) throw new Error('Chromium is not on PATH: install it, or name it in CHROMIUM');
  return found;
}

export default defineConfig({
  testDir: 'e2e',
  testIgnore: 'e2e/webdriver/**',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 3,
  retries: 0,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    locale: 'en-GB',
    viewport: { width: 1280, height: 800 },
    actionTimeout: 20_000,
    contextOptions: { reducedMotion: 'reduce' },
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? findChromium(),
      args: [
        '--disable-background-networking',
        '--no-proxy-server',
        '--disable-gpu',
        // A context's tabs share a process, and what it has compiled.
        '--process-per-site',
        `--host-resolver-rules=MAP ${CLUB_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      ],
    },
  },
});
