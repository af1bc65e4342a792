// Has axe inspect a page.
import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** The thousands of shapes that draw the boards, which are hidden from screen readers. */
const DRAWING = '.board svg > g[aria-hidden] > *';

/** Once `sign` shows, its page has no serious fault and does not scroll sideways. */
export async function inspect(sign) {
  await expect(sign).toBeVisible();
  const page = sign.page();
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  const violations = await page.evaluate(async (exclude) => {
    return (await window.axe.run({ exclude }, { resultTypes: ['violations'] })).violations;
  }, DRAWING);
  const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
  const found = serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  // axe cannot see SVG fills, so it holds a picture's lettering against the page.
  const real = found.filter((fault) => !fault.startsWith('color-contrast: <text'));
  expect(real, page.url()).toEqual([]);
  const overflow = await page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    return scrollWidth - clientWidth;
  });
  expect(overflow, page.url()).toBe(0);
}
