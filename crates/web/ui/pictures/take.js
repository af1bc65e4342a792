// Takes the pictures of the manual and of the README, in both languages, from the binary in QISHE_BIN.
// `npm run pictures` takes them all, and `npm run pictures -- hall cover` only those.
import { chromium } from '@playwright/test';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Club } from '../e2e/club.js';
import config from '../playwright.config.js';
import { MANUAL } from '../plugins/manual-reader.js';
import { takeCover } from './cover.js';
import { fill } from './fill.js';
import { SCENES } from './scenes.js';
import { Studio } from './studio.js';
import { WORDS } from './words.js';

const QUALITY = 50;

const asked = process.argv.slice(2);
const isWanted = (name) => asked.length === 0 || asked.includes(name);

async function takeAll(browser, language) {
  const [club, words] = [new Club(), WORDS[language]];
  const folder = join(MANUAL, language, 'pictures');
  mkdirSync(folder, { recursive: true });
  await club.start();
  try {
    const studio = new Studio(browser, club, words);
    const made = await fill(club, words);
    for (const [name, scene] of Object.entries(SCENES).filter(([name]) => isWanted(name))) {
      const visitor = await scene(studio, made, words);
      const path = join(folder, `${name}.webp`);
      await studio.shoot(visitor, { path, type: 'webp', quality: QUALITY });
      console.log(path);
    }
    if (isWanted('cover')) await takeCover(studio, made, join(MANUAL, '../images', words.cover));
  } finally {
    await club.close();
  }
}

const browser = await chromium.launch(config.use.launchOptions);
// Each closes its club, even if the other fails.
const outcomes = await Promise.allSettled(Object.keys(WORDS).map((it) => takeAll(browser, it)));
await browser.close();
for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
