// The gallery, games with its styles, and learning a new one.
import { inspect } from './axe.js';
import { expect, test } from './fixtures.js';
import { PHONE } from './screens.js';

function card(visitor, name) {
  return visitor.page.getByRole('article', { name });
}

/** Games of Xiangqi by `player`, no two alike. */
function gamesOf(player, count) {
  const firsts = ['a3a4', 'c3c4', 'e3e4', 'g3g4', 'i3i4'];
  const replies = ['a6a5', 'c6c5', 'e6e5', 'g6g5', 'i6i5'];
  const games = firsts.flatMap((first) => replies.map((reply) => `1. ${first} ${reply} 2. h0g2`));
  return games.slice(0, count).map((moves) => `[Red "${player}"]\n\n${moves} *\n\n`);
}

test('a master is two clicks away, and the adaptive level is shown', async ({ arrive }) => {
  const visitor = await arrive(PHONE);
  const { page } = visitor;
  await page.goto('/');
  await page.getByRole('link', { name: 'Play the masters' }).click();
  await expect(card(visitor, 'Hu Ronghua')).toContainText(/Imitation\s+From [\d,]+ games/);
  await visitor.press('Play', card(visitor, 'Hu Ronghua'));
  await page.getByRole('switch', { name: /Adaptive level: now 1/ }).check();
  await visitor.press('Start');
  const opponent = page.getByRole('group', { name: 'Black' });
  await expect(opponent).toContainText(/Hu Ronghua\s+Imitation · Adaptive · level 1/);
  await visitor.move('h2e2');
  await expect(visitor.moves).toHaveCount(2);
  await visitor.insist('Resign');
  await expect(visitor.status).toContainText('Next game: level 1');

  await page.goto('/masters/gomoku');
  await inspect(page.getByText('Few human games of Gomoku'));
});

test('two masters meet under their director, and the hall can watch', async ({ arrive }) => {
  const [director, watcher] = [await arrive(), await arrive({ locale: 'zh-CN' })];
  await director.page.goto('/masters/xiangqi');
  for (const name of ['Xu Yinchuan', 'Hu Ronghua'])
    await director.press('Match up', card(director, name));
  const opening = director.page.waitForRequest('**/api/v1/tables');
  await director.press('Watch');
  expect((await opening).postDataJSON().pace_ms).toBe(1_000);
  await director.press('Pause');
  await expect(director.status).toContainText('Paused');
  const before = await director.moves.count();

  await watcher.page.goto('/hall#xiangqi');
  const table = watcher.page.getByRole('region').filter({ hasText: '许银川' }).last();
  await table.getByRole('link', { name: '观战' }).click();
  await expect(watcher.page.getByRole('group', { name: '黑方' })).toContainText(/胡荣华\s+模仿/);
  await expect(watcher.button('走一步')).toHaveCount(0);

  await director.press('Step');
  await expect(director.moves).toHaveCount(before + 1);
  await inspect(director.button('Go on'));
  await director.page.getByLabel('Speed').selectOption('Slow');
  await director.press('Go on');
  await expect(director.moves.nth(before + 1)).toBeAttached();
  expect((await director.snapshot()).exhibition.pace_ms).toBe(4_000);
  await director.pressInMenu('Void the game');
  await director.press('Void the game', director.dialog);
  await expect(watcher.status).toContainText('本局作废');
});

test('a style is learned from a file, and leaves and returns as its own', async ({ arrive }) => {
  const visitor = await arrive({ tolerate: /status of 400/ });
  const { page, dialog } = visitor;
  const buffer = Buffer.from([...gamesOf('Old Wang', 21), ...gamesOf('Li', 3)].join(''));
  const records = { name: 'evenings.pgn', mimeType: 'text/plain', buffer };
  const picker = dialog.locator('input[type=file]');
  await page.goto('/masters/xiangqi');
  await visitor.press('Learn a style');
  await picker.setInputFiles(records);
  await visitor.press('Li 3 games');
  await inspect(dialog.getByText('Only 3 games were found, and it takes 20.'));
  await visitor.press('Old Wang 21 games');
  await expect(dialog).toContainText(/From 21 games\s+Collection: evenings.pgn/);

  await visitor.submit('Rename', { Name: '王师傅' }, dialog);
  await expect(dialog.getByRole('heading', { name: '王师傅' })).toBeVisible();
  await dialog.getByRole('switch').check();
  await expect(dialog.getByText('Shared', { exact: true })).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    visitor.link('Download').click(),
  ]);
  await visitor.press('Delete');
  await visitor.press('Delete', page.getByRole('dialog', { name: 'Delete this style?' }));
  await expect(card(visitor, '王师傅')).toHaveCount(0);

  await visitor.press('Learn a style');
  await page.getByRole('radio', { name: 'A style file' }).check();
  await picker.setInputFiles(records);
  await expect(dialog.getByRole('alert')).toContainText('That is not a style file');
  await picker.setInputFiles(await download.path());
  await expect(card(visitor, '王师傅')).toContainText('From 21 games');

  await page.goto('/account');
  const saved = page.waitForResponse((answer) => answer.request().method() === 'POST');
  await page.getByRole('switch', { name: /Let others learn/, checked: false }).check();
  await saved;
  await page.reload();
  await expect(page.getByRole('switch', { name: /Let others learn/ })).toBeChecked();
});

/** Has the visitor begin and resign `count` games of Gomoku against the computer, no two alike. */
function resignGames({ page }, count) {
  return page.evaluate(async (count) => {
    const ask = async (path, body) =>
      (
        await fetch(`/api/v1${path}`, body && { method: 'POST', body: JSON.stringify(body) })
      ).json();
    await ask('/guests', {});
    for (let game = 0; game < count; game++) {
      let table = await ask('/tables', { game: 'gomoku', seats: ['me', { level: 1 }] });
      const path = `/tables/${table.id}`;
      for (const step of [0, 2]) {
        await ask(`${path}/commands`, { type: 'move', move: table.legal[game].move, step });
        do table = await ask(path);
        while (table.step < step + 2 && (await new Promise((go) => setTimeout(go, 20, true))));
      }
      await ask(`${path}/commands`, { type: 'resign' });
    }
  }, count);
}

test('one’s own games rank the gallery, and make an opponent', async ({ visitor }) => {
  const { page, dialog } = visitor;
  const likeness = page.getByRole('region', { name: 'Whom do you play like?' });
  await page.goto('/masters/gomoku');
  await visitor.press('Find out');
  await expect(likeness).toContainText('You have finished no games');
  await resignGames(visitor, 20);
  await page.reload();
  await visitor.press('Find out');
  await expect(likeness).toContainText('From your latest 20 games.');
  await expect(likeness.getByRole('listitem')).toHaveCount(await page.getByRole('article').count());

  await visitor.press('Learn a style');
  await page.getByRole('radio', { name: 'My games' }).check();
  await visitor.press('Learn');
  await expect(dialog).toContainText(/From your games\s+From 20 games/);
  await visitor.press('Play', dialog);
  await visitor.press('Start');
  await expect(page.getByRole('group', { name: 'White' })).toContainText('Imitation');
  await visitor.move('h8');
  await expect(visitor.moves).toHaveCount(2);
});
