// Runs each main job in the system's Firefox and WebKit. Playwright's own builds of them are not
// used: it is only the runner here, and Selenium drives the browsers.
import { defineConfig } from '@playwright/test';

export default defineConfig({
  outputDir: '../../test-results/webdriver',
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  retries: 0,
  timeout: 240_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
  // With a worker each, the two run side by side and each starts only once.
  projects: ['firefox', 'webkit'].map((name) => ({ name, workers: 1, use: { browserName: name } })),
});
