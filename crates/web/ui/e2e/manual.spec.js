// The manual: reading it, searching it, reaching it from a page, and having it with no club.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inspect } from './axe.js';
import { BINARY } from './club.js';
import { expect, test } from './devices.js';
import { PHONE } from './screens.js';

const titleOf = ({ page }) => page.getByRole('heading', { level: 1 });
const lastSectionOf = ({ page }) =>
  page.getByRole('article').getByRole('heading', { level: 2 }).last();
const pictureOf = ({ page }) => page.getByRole('article').getByRole('img').first();
const isDrawn = (image) => image.complete && image.naturalWidth > 0;

async function goToLastSection(visitor) {
  await visitor.page
    .getByRole('navigation', { name: 'In this chapter' })
    .getByRole('link')
    .last()
    .click();
  await expect(lastSectionOf(visitor)).toBeInViewport();
}

test('a chapter is read by its sections, Back returns to the place, and the language changes', async ({
  visitor,
}) => {
  const { page } = visitor;
  await page.goto('/manual');
  await inspect(visitor.link('The library'));
  await visitor.link('The library').click();
  await expect(page).toHaveTitle(/^The library/);
  await inspect(pictureOf(visitor));
  await goToLastSection(visitor);
  await expect(lastSectionOf(visitor)).toBeFocused();
  await page.reload();
  await expect(lastSectionOf(visitor)).toBeInViewport();

  const next = page.getByRole('link', { name: /^Next/ });
  await next.click();
  await expect(titleOf(visitor)).toHaveText('Searching');
  await page.goBack();
  await expect(titleOf(visitor)).toHaveText('The library');
  await expect(next).toBeInViewport();
  await page.goBack();
  await expect(titleOf(visitor)).toBeInViewport();

  await visitor.press('Settings');
  await page.getByRole('radio', { name: '中文' }).check();
  await expect(titleOf(visitor)).toHaveText('棋谱库');
});

test('a search in Chinese marks its words, leads to the section, and is there after Back', async ({
  arrive,
}) => {
  const visitor = await arrive({ ...PHONE, locale: 'zh-CN', colorScheme: 'dark' });
  const { page } = visitor;
  const field = page.getByRole('searchbox');
  await page.goto('/manual/rules');
  await field.fill('zzz');
  await field.press('Enter');
  await expect(page.getByText('手册里没有找到')).toBeVisible();

  await field.fill('导入ｐｇｎ');
  const result = page.getByRole('list', { name: '搜索结果' }).locator('a[href*="#"]').first();
  await inspect(result.locator('mark', { hasText: 'PGN' }).first());
  const heading = await result.locator('strong').textContent();
  await result.click();
  await expect(page.getByRole('heading', { name: heading, exact: true })).toBeInViewport();
  await page.goBack();
  await page.reload();
  await expect(field).toHaveValue('导入ｐｇｎ');
  await expect(result).toBeVisible();
});

test('a page leads to its chapter, and a game stays open meanwhile', async ({ arrive }) => {
  const visitor = await arrive(PHONE);
  const { page } = visitor;
  await page.goto('/masters/gomoku');
  await page.goto('/manual?for=/masters/gomoku');
  await expect(titleOf(visitor)).toHaveText('The masters');
  await page.goBack();
  await expect(page).toHaveURL('/masters/gomoku');

  await visitor.startFrom({ game: 'othello', seats: ['me', 'me'] });
  await visitor.pressInMenu('Settings');
  const [help] = await Promise.all([
    page.context().waitForEvent('page'),
    visitor.link('Help with this page').click(),
  ]);
  await expect(titleOf({ page: help })).toHaveText('Playing a game');
  await expect(visitor.board).toBeVisible();

  await page.goto('/manual/nothing');
  await visitor.link('Contents').click();
  await expect(titleOf(visitor)).toHaveText('The Qishe manual');
});

for (const locale of ['en-GB', 'zh-CN']) {
  test(`every chapter fits a narrow phone with large text in ${locale}`, async ({ arrive }) => {
    const visitor = await arrive({ ...PHONE, viewport: { width: 320, height: 568 }, locale });
    const { page } = visitor;
    await visitor.knock();
    await page.evaluate(() =>
      localStorage.setItem('qishe.preferences', '{"version":1,"largeText":true}'),
    );
    await page.goto('/manual');
    const links = page.getByRole('main').getByRole('listitem').getByRole('link');
    await expect(links.first()).toBeVisible();
    const titles = await links.allTextContents();
    await links.first().click();
    for (const [at, title] of titles.entries()) {
      if (at > 0) await page.locator('a[rel=next]').press('Enter');
      await expect(titleOf(visitor)).toHaveText(title);
      const spilt = await page
        .locator('html, article .table')
        .evaluateAll((all) =>
          all
            .filter((it) => it.scrollWidth > it.clientWidth)
            .map((it) => it.textContent.slice(0, 60)),
        );
      expect(spilt, title).toEqual([]);
    }
  });
}

test('a device keeps none of the manual unasked, and keeps what has been read', async ({
  device,
  ownClub,
}) => {
  const { page } = device;
  const kept = () =>
    page.evaluate(async () => {
      const all = await Promise.all(
        (await caches.keys()).map(async (it) => (await caches.open(it)).keys()),
      );
      return all.flat().filter(({ url }) => url.includes('/manual/')).length;
    });
  expect(await kept()).toBe(0);
  await page.goto('/manual/library');
  await expect.poll(kept).toBe(2);

  await ownClub.kill();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await page.reload();
  await expect.poll(() => pictureOf(device).evaluate(isDrawn)).toBe(true);
  await device.press('Settings');
  await page.getByRole('radio', { name: '中文' }).check();
  await expect(titleOf(device)).toHaveText('使用手册还没有存到这台设备上');
});

for (const kind of ['site', 'single file']) {
  test(`a pocket’s ${kind} holds the manual, with its pictures and links`, async ({
    switchOn,
    host,
  }) => {
    const isSite = kind === 'site';
    execFileSync(BINARY, ['pocket', ...(isSite ? [] : ['--single']), '-o', host.site]);
    const address = isSite ? host.address : pathToFileURL(join(host.site, 'index.html')).href;
    const visitor = await switchOn();
    const { page } = visitor;
    await page.goto(`${address}#/manual?for=/records`);
    await expect.poll(() => pictureOf(visitor).evaluate(isDrawn)).toBe(true);
    await goToLastSection(visitor);
    await page.reload();
    await expect(lastSectionOf(visitor)).toBeInViewport();
    await page.getByRole('article').locator('a[href^="#/manual/search"]').first().click();
    await expect(titleOf(visitor)).toHaveText('Searching');
    expect(page.url()).toContain(`${address}#/manual/search`);
  });
}
