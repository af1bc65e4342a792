// What the first page weighs, and what a phone needs to put it on its home screen.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { CLUB_HOST } from './club.js';
import { expect, test } from './fixtures.js';
import { PHONE } from './screens.js';

const BUDGET_BYTES = 150_000;

/** A way to the club that counts every byte that comes back, headers included. */
async function meter(club) {
  const relay = createServer((browser) => {
    const server = connect(club.port, '127.0.0.1');
    server.on('data', (data) => (reading.bytes += data.length));
    for (const end of [browser, server]) end.on('error', () => end.destroy());
    browser.pipe(server).pipe(browser);
  }).unref();
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const reading = { bytes: 0, baseURL: `http://${CLUB_HOST}:${relay.address().port}` };
  return reading;
}

for (const locale of ['en-GB', 'zh-CN']) {
  test(`the first page weighs under 150 kB in ${locale}`, async ({ arrive, club }) => {
    const reading = await meter(club);
    const { page } = await arrive({ ...PHONE, locale, baseURL: reading.baseURL, isNew: true });
    await page.goto('/');
    await expect(page.getByText(/waits for you here|会留在这里/)).toBeVisible();
    // A pointer that happens to rest on the page has asked for nothing.
    await page.locator('body').dispatchEvent('pointerenter');
    await page.evaluate(async () => {
      await document.fonts.ready;
      // Browsers differ in which of these they fetch, so all of them count.
      for (const { href } of document.querySelectorAll('link[rel$=icon], link[rel=manifest]'))
        await (await fetch(href)).blob();
    });
    await page.waitForLoadState('networkidle');
    console.log(`The first page in ${locale}: ${reading.bytes} bytes`);
    expect(reading.bytes).toBeGreaterThan(BUDGET_BYTES / 3);
    expect(reading.bytes).toBeLessThan(BUDGET_BYTES);
  });
}

test('the home screen gets a manifest, icons of the stated sizes, and the theme’s colour', async ({
  arrive,
}) => {
  const visitor = await arrive({ ...PHONE, colorScheme: 'dark' });
  const { page } = visitor;
  await page.goto('/rules/othello');
  await expect(page.locator('meta[name=theme-color]')).toHaveAttribute('content', '#1b1916');

  const browser = await page.context().newCDPSession(page);
  const { errors, data } = await browser.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { icons, ...manifest } = JSON.parse(data);
  expect(manifest).toMatchObject({ start_url: './', display: 'standalone' });

  const sizeOf = (src) =>
    page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, src);
  expect(icons.map(({ sizes }) => sizes)).toEqual(['192x192', '512x512']);
  for (const { src, sizes } of icons) expect(await sizeOf(`/${src}`)).toBe(sizes);
  const apple = await page.locator('link[rel=apple-touch-icon]').getAttribute('href');
  expect(await sizeOf(apple)).toBe('180x180');
});
