// Play with the club really stopped, and what the club is brought when it is back.
import { inspect } from './axe.js';
import { begin, exchange, expect, secureAddress, shelfOf, test, whenReady } from './devices.js';
import { PASSWORD, scripted, begin as beginScripted } from './members.js';
import { annotatedGame, downloaded, lineOf, rowsOf } from './shelf.js';
import { opened, saying, solve } from './shipped.js';
import { play, secondTab } from './visitor.js';

const FIRST_MOVES = { Xiangqi: 'h2e2', Gomoku: 'h8', Othello: 'f5' };
const FIVE = 'h8 g8 i8 g9 j8 g7 k8 h9 l8';

const sign = (visitor) => visitor.link('Offline');
const unfinished = ({ page }) => page.getByRole('region', { name: 'Your unfinished games' });

async function enter(visitor, way, name) {
  await visitor.page.goto(way === 'Register' ? '/register' : '/login');
  await visitor.submit(way, { Name: name, Password: PASSWORD });
  await expect(visitor.corner).toContainText(name);
}

async function changePlayer(visitor) {
  await visitor.corner.click();
  await visitor.press('Change player');
  await expect(visitor.corner).toHaveAccessibleName('Your menu');
}

async function finishGame(visitor) {
  await visitor.start('Gomoku', 'One screen');
  await play([visitor], FIVE);
  await expect(visitor.link('Review')).toBeVisible();
}

async function recordsAtClub(visitor) {
  return (await visitor.ask('/api/v1/records?scope=mine')).records;
}

/** Everybody's documents, as one text. */
function stored({ page }) {
  return page.evaluate(async () => {
    const settled = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await settled(indexedDB.open('qishe'));
    return (
      await settled(database.transaction('documents').objectStore('documents').getAll())
    ).join();
  });
}

test('after one visit and a closed browser, all of it works with the club stopped', async ({
  switchOn,
  ownClub,
}) => {
  test.slow();
  const first = await switchOn(secureAddress(ownClub));
  await first.page.goto('/');
  await first.goTo('Offline play');
  await whenReady(first);
  await inspect(first.page.getByText('has not agreed to keep'));
  expect((await first.ask('/app/me')).user).toBeNull();
  await ownClub.kill();

  const visitor = await switchOn(secureAddress(ownClub));
  const { page } = visitor;
  const panel = page.getByRole('tabpanel');

  for (const [game, move] of Object.entries(FIRST_MOVES)) {
    await test.step(`${game}, against a level and a master`, async () => {
      await page.goto('/');
      await expect(sign(visitor)).toBeVisible();
      await begin(visitor, game);
      await exchange(visitor, move);
      await page.goto(`/masters/${game.toLowerCase()}`);
      await visitor.press('Play', page.getByRole('article').first());
      await visitor.press('Start');
      await expect(page.getByText(/^Imitation/).first()).toBeVisible();
      await exchange(visitor, move);
    });
  }

  await test.step('a hint, a rematch, and two computers', async () => {
    await visitor.press('Hint');
    await expect(page.locator('[data-advice]')).toBeVisible();
    await visitor.insist('Resign');
    await visitor.press('Rematch');
    await expect(visitor.moves).toHaveCount(1);
    await page.goto('/masters/gomoku');
    await page.getByRole('main').getByRole('button').first().click();
    await visitor.press('Watch');
    await expect(visitor.moves.first()).toBeAttached();
    await visitor.press('Pause');
    await expect(visitor.status).toContainText('Paused');
  });

  await test.step('one screen with clocks and an offer, and its review', async () => {
    await visitor.start('Gomoku', 'One screen', ['10 min, 60 s a move']);
    await expect(page.getByRole('timer')).toHaveCount(4);
    await play([visitor], 'h8 a1');
    await visitor.press('Take back');
    await visitor.press('Accept');
    await expect(visitor.moves).toHaveCount(1);
    await play([visitor], FIVE.slice(3));
    await visitor.link('Review').click();
    await expect(visitor.button('Export with comments')).toBeVisible({ timeout: 60_000 });
    await expect(lineOf(visitor).nth(-2)).toContainText('??');
  });

  await test.step('analysis', async () => {
    await page.goto(
      `/analysis?${new URLSearchParams({ position: '4k4/9/9/9/9/9/9/9/R8/1R1K5 w' })}`,
    );
    await expect(panel).toContainText('Red mates in 2');
  });

  await test.step('a puzzle and a lesson', async () => {
    await page.goto('/puzzles/xiangqi/next');
    await solve(visitor, await opened(visitor));
    await expect(saying(visitor)).toContainText('Solved!');
    await page.goto('/learn/xiangqi');
    await page.getByRole('link', { name: /^Begin/ }).click();
    await visitor.attempt('a0a5');
    await expect(page.locator('[data-star]')).toHaveCount(1);
    await visitor.attempt('a5e5');
    await expect(saying(visitor)).toContainText('Well done!');
  });

  await test.step('opening, exporting and deleting a record', async () => {
    await page.goto('/records');
    await expect(shelfOf(visitor)).toHaveCount(2);
    await visitor.press('Import');
    const file = { name: 'game.pgn', mimeType: 'text/plain', buffer: Buffer.from(annotatedGame()) };
    await page.locator('input[type=file]').first().setInputFiles(file);
    await visitor.link('Open the record').click();
    await visitor.press('Export');
    const pgn = await downloaded(visitor, visitor.button('Download PGN, Chinese notation'));
    expect(String(pgn)).toContain('炮二平五');
    await page.keyboard.press('Escape');
    await visitor.pressInMenu('Delete record');
    await expect(visitor.dialog).toContainText('cannot be brought back');
    await visitor.press('Delete record', visitor.dialog);
    await expect(shelfOf(visitor)).toHaveCount(2);
  });

  await test.step('the rules, and a page that needs the club', async () => {
    await page.goto('/rules/othello');
    await expect(page.getByRole('heading', { level: 1 })).toContainText('How to play Othello');
    await page.goto('/tournaments');
    await expect(page.getByRole('heading', { name: 'This needs the club' })).toBeVisible();
  });

  await test.step('a stranger becomes a guest, and keeps it all', async () => {
    await sign(visitor).click();
    await expect(page.getByText('Games: 2 · Puzzles and exercises: 2')).toBeVisible();
    await ownClub.start();
    await expect(page.getByText('The club has all that you have finished here.')).toBeVisible();
    expect(await recordsAtClub(visitor)).toHaveLength(2);
    expect((await visitor.ask('/app/puzzles?game=xiangqi')).solved).toBe(1);
    await expect(shelfOf(visitor)).toHaveCount(2);
    await visitor.link('Play').click();
    await expect(unfinished(visitor).getByRole('listitem')).toHaveCount(7);
  });
});

test('two tabs follow one game, a killed one loses nothing, and a full disk refuses the move', async ({
  device,
  ownClub,
}) => {
  await ownClub.kill();
  await device.start('Gomoku', 'Play the computer');
  const [tab, address] = [await secondTab(device), device.page.url()];
  await tab.page.goto(address);
  await expect(tab.board).toBeVisible();
  await exchange(device, 'h8');
  await expect(tab.moves).toHaveText(await device.moves.allTextContents());
  await tab.move('a1');

  const session = await tab.page.context().newCDPSession(tab.page);
  session.send('Page.crash').catch(() => {});
  await tab.page.waitForEvent('crash');
  const revived = await secondTab(tab);
  await revived.page.goto(address);
  await expect(revived.moves).toHaveCount(4);
  await expect(revived.moves.nth(2)).toContainText('a1');

  await revived.page.evaluate(() => {
    IDBObjectStore.prototype.put = function () {
      const error = new DOMException('full', 'QuotaExceededError');
      Object.defineProperty(this.transaction, 'error', { value: error });
      this.transaction.abort();
    };
  });
  await revived.attempt('o15');
  await expect(revived.status).toContainText('This device is full');
  await revived.page.reload();
  await expect(revived.moves).toHaveCount(4);
});

test('on a shared device a game waits for whoever played it, and arrives once', async ({
  device,
  ownClub,
}) => {
  const { page } = device;
  await scripted(ownClub, 'Bo');
  await enter(device, 'Register', 'An');
  await ownClub.kill();
  await finishGame(device);
  await device.start('Othello', 'One screen');
  await page.goto('/');
  await expect(unfinished(device).getByRole('listitem')).toHaveCount(1);
  await changePlayer(device);
  await expect(unfinished(device)).toContainText('None.');
  await device.link('Records').click();
  await expect(page.getByText('None yet.')).toBeVisible();

  await ownClub.start();
  await expect(sign(device)).toBeHidden();
  expect((await device.ask('/app/me')).user).toBeNull();
  const standings = page.waitForResponse('**/app/device/standings');
  await enter(device, 'Log in', 'Bo');
  await standings;
  await page.goto('/offline');
  await expect(page.getByText('None yet.')).toBeVisible();
  expect(await recordsAtClub(device)).toEqual([]);

  await changePlayer(device);
  await secondTab(device).then((tab) => tab.page.goto('/about'));
  await enter(device, 'Log in', 'An');
  await page.goto('/offline');
  await expect(page.getByText('The club has all that you have finished here.')).toBeVisible();
  await expect(shelfOf(device)).toHaveCount(1);
  await page.goto('/records?scope=mine');
  await expect(rowsOf(device)).toHaveText([/An – An/]);
});

test('a game against a level that loses the club goes on on the device, even after a reload', async ({
  device,
  ownClub,
}) => {
  const { page } = device;
  await device.start('Xiangqi', 'Play the computer');
  await exchange(device, 'h2e2');
  const { id } = await device.snapshot();
  await ownClub.kill();
  await expect(device.button('Continue on this device')).toBeVisible();
  await page.reload();
  await device.press('Continue on this device');
  await expect(page).toHaveURL(/\/t\/0{7}/);
  await expect(device.moves).toHaveCount(2);
  await exchange(device, 'h0g2');

  await ownClub.start();
  await page.goto('/');
  await expect(unfinished(device).getByRole('listitem')).toHaveText([/On this device/]);
  await device.link('Resume').click();
  await device.insist('Resign');
  await expect.poll(async () => (await device.ask(`/api/v1/tables/${id}`)).status).toBe('over');
  expect(await recordsAtClub(device)).toMatchObject([{ plies: 4 }]);
});

test('analysis on the device spares the club, and is closed during a game against a person', async ({
  device,
  ownClub,
}) => {
  const { page } = device;
  const panel = page.getByRole('tabpanel');
  const board = `/analysis?${new URLSearchParams({ position: '15:e8,f8,g8,h9,h10:d8,a1,a3,o15,o13:b' })}`;
  const players = [await scripted(ownClub, 'An'), await scripted(ownClub, 'Bo')];
  await enter(device, 'Log in', 'An');
  await page.goto(board);
  await device.press('On this device');
  const asked = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  await page.reload();
  await expect(panel).toContainText('Black wins in 3');
  expect(asked).toContain('/app/study/permit');
  expect(asked).not.toContain('/app/study/analysis');

  await beginScripted(players, { game: 'gomoku' }, 'h8 h9');
  await page.goto('/offline');
  await expect.poll(() => stored(device)).toContain('still_playing');
  await page.goto(board);
  await expect(panel).toContainText('Analysis waits until that is over.');
  await ownClub.kill();
  await page.reload();
  await expect(sign(device)).toBeVisible();
  await expect(panel).toContainText('Analysis waits until that is over.');
});

test('what the club refuses stays and is told of, and a deleted account leaves nothing', async ({
  device,
}) => {
  const { page } = device;
  const error = { code: 'over_quota', message: 'no room' };
  await page.route('**/app/device/deliveries', (route) =>
    route.fulfill({ status: 409, json: { error } }),
  );
  await enter(device, 'Register', 'An');
  await page.route('**/app/me', (route) => route.abort());
  await finishGame(device);
  await page.unroute('**/app/me');
  await page.goto('/offline');
  await expect(page.getByRole('alert')).toContainText('they stay here. Your room in the library');
  await expect(page.getByText('Games: 1')).toBeVisible();

  await page.goto('/account');
  await device.press('Delete account');
  await device.submit('Delete for good', { Password: PASSWORD }, device.dialog);
  await expect(page).toHaveURL('/login');
  expect(await stored(device)).toBe('');
});

test('a network that swallows everything is left for the device', async ({ device }) => {
  await device.page.route(/\/(api|app)\//, () => {});
  await device.start('Othello', 'Play the computer');
  await expect(sign(device)).toBeVisible();
  await exchange(device, 'f5');
});

test('with Save-Data only what is asked for is fetched, and without SIMD the plain module plays', async ({
  switchOn,
  ownClub,
}) => {
  const visitor = await switchOn(secureAddress(ownClub));
  const { page } = visitor;
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'connection', { value: { saveData: true } });
    WebAssembly.validate = () => false;
  });
  await page.goto('/offline');
  await visitor
    .button('Fetch', page.getByRole('region', { name: 'Othello' }))
    .first()
    .click();
  await expect(page.getByText('✓ Ready')).toHaveCount(1);
  const kept = await page.evaluate(async () => {
    const requests = await (await caches.open('qishe-data /')).keys();
    return requests.map(({ url }) => /\/(\w+)[^/]*$/.exec(url)[1]);
  });
  expect(new Set(kept)).toEqual(new Set(['plain', 'othello']));

  await ownClub.kill();
  await visitor.start('Othello', 'Play the computer');
  await exchange(visitor, 'f5');
  await page.goto('/masters/gomoku');
  await expect(page.getByRole('alert')).toContainText('not on the device yet');
});
