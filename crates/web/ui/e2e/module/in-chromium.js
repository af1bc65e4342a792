// Usage: node in-chromium.js SLOWDOWN FOLDER. Chromium slows only a page, so no worker is used.
import { chromium } from '@playwright/test';
import { filesIn, runCalls } from './run.js';

const [slowdown, folder] = process.argv.slice(2);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage();
const session = await page.context().newCDPSession(page);
await session.send('Emulation.setCPUThrottlingRate', { rate: Number(slowdown) });
console.log(JSON.stringify(await page.evaluate(runCalls, filesIn(folder))));
await browser.close();
