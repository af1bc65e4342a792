// Qishe with no club at all: as a static site, and as one file.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BINARY } from './club.js';
import { begin, exchange, expect, shelfOf, test, whenReady } from './devices.js';
import { downloaded } from './shelf.js';

const pocket = (...args) => execFileSync(BINARY, ['pocket', ...args]);

async function openReady(switchOn, host) {
  pocket('-o', host.site);
  const visitor = await switchOn();
  await visitor.page.goto(`${host.address}#/offline`);
  await whenReady(visitor);
  await visitor.link('Play').click();
  return visitor;
}

test('a pocket works under any path, with links, new tabs, reload and Back, and then offline', async ({
  switchOn,
  host,
}) => {
  const visitor = await openReady(switchOn, host);
  const { page } = visitor;
  await expect(page.getByRole('navigation', { name: 'Main' })).not.toContainText('Hall');
  await expect(visitor.button('Invite a friend')).toHaveCount(0);
  await begin(visitor, 'Xiangqi');
  await exchange(visitor, 'h2e2');
  await visitor.press('More');
  const [rules] = await Promise.all([
    page.context().waitForEvent('page'),
    visitor.link('How to play').click(),
  ]);
  await expect(rules.getByRole('heading', { level: 1 })).toContainText('How to play Xiangqi');
  await rules.close();
  expect(host.asked.filter((path) => !path.startsWith('/some/where/'))).toEqual([]);

  host.stop();
  await page.reload();
  await exchange(visitor, 'h0g2');
  await visitor.insist('Resign');
  await visitor.link('Review').click();
  await expect(page).toHaveURL(/\/some\/where\/#\/r\/0{7}\w+.*#review$/);
  await page.reload();
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Review');
  await page.goBack();
  await expect(visitor.status).toContainText('resigned');
});

test('a new version waits until the game’s tab has closed, and then has all that the old one had', async ({
  switchOn,
  host,
}) => {
  const visitor = await openReady(switchOn, host);
  await begin(visitor, 'Othello');
  const address = visitor.page.url();

  const inSite = (path) => join(host.site, path);
  const edit = (path, change) =>
    writeFileSync(inSite(path), change(readFileSync(inSite(path), 'utf8')));
  const { path } = JSON.parse(readFileSync(inSite('offline/files.json'))).find(
    ({ name }) => name === 'othello.network',
  );
  const newPath = 'offline/othello.network-000000000000.bin';
  writeFileSync(inSite(newPath), readFileSync(inSite(path)));
  edit('offline/files.json', (text) => text.replace(path, newPath));
  edit('index.html', (text) => text.replace('<body', '<body data-new'));
  edit('sw.js', (text) => text.replace(/(version:\s*.)\w+/, '$1new'));
  await visitor.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => (installing.onstatechange = resolve));
  });

  host.stop();
  await exchange(visitor, 'f5');
  await visitor.page.reload();
  await expect(visitor.moves).toHaveCount(2);
  await expect(visitor.page.locator('[data-new]')).toHaveCount(0);

  const later = await switchOn();
  await later.page.goto(address);
  await expect(later.page.locator('[data-new]')).toHaveCount(1);
  await expect(later.moves).toHaveCount(2);
  await later.page.goto(`${host.address}#/offline`);
  await whenReady(later);
  expect(await later.page.evaluate(() => caches.keys())).toHaveLength(2);
});

test('the single file plays from a disk, and keeps its games or says that it cannot', async ({
  switchOn,
  folder,
}) => {
  pocket('--single', '-o', join(folder, 'stick'));
  const address = pathToFileURL(join(folder, 'stick', 'index.html')).href;
  const visitor = await switchOn();
  const asked = [];
  visitor.page.on('request', (request) => asked.push(request.url().slice(0, 200)));
  await visitor.page.goto(address);
  await begin(visitor, 'Gomoku');
  await exchange(visitor, 'h8');
  await visitor.insist('Resign');
  await expect(visitor.link('Review')).toBeVisible();
  expect(asked.filter((url) => !/^(data|blob):/.test(url))).toEqual([address]);

  const later = await switchOn();
  await later.page.goto(`${address}#/records`);
  await expect(shelfOf(later)).toHaveCount(1);
  await later.page.goto(`${address}#/hall`);
  await expect(later.page.getByText('no club behind it')).toBeVisible();

  await later.page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: null }));
  await later.link('Play').click();
  await later.page.reload();
  await later.press('One screen', later.page.getByRole('region', { name: 'Othello' }));
  await later.press('Start');
  await expect(later.dialog).toContainText('lets the page store nothing');
});

test('a club without HTTPS offers the single file in place of installing', async ({ visitor }) => {
  await visitor.page.goto('/offline');
  await expect(visitor.page.getByText('cannot keep the site')).toBeVisible();
  await expect(visitor.button('Fetch everything')).toHaveCount(0);
  const file = await downloaded(visitor, visitor.link('Download the file'));
  expect(file.includes('name="qishe-pocket"')).toBe(true);
});
