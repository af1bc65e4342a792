// The pages by keyboard, in both languages, and as axe sees them.
import { inspect } from './axe.js';
import { expect, test } from './fixtures.js';
import { play } from './visitor.js';

test('a game is started, played and stepped through by keyboard', async ({ visitor }) => {
  const { page } = visitor;
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await page.goto('/');
  await visitor.button('One screen').first().press('Enter');
  await expect(visitor.dialog).toBeVisible();
  await keys('Enter');
  await visitor.board.focus();
  await keys('ArrowUp', 'Enter', 'ArrowUp', 'Enter');
  await expect(visitor.moves).toHaveText([/P5\+1/]);

  await keys('/');
  for (const [index, typed] of ['h9g7', '炮二平五', 'R9=8'].entries()) {
    await page.keyboard.insertText(typed);
    await keys('Enter');
    await expect(visitor.moves).toHaveCount(index + 2);
  }
  await expect(page.locator('[aria-live]', { hasText: 'Black R9=8' })).toBeAttached();

  await page.keyboard.insertText('h0g2');
  const field = page.getByLabel('Type a move');
  await field.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await expect(field).toHaveValue('h0g2');

  await field.blur();
  await keys('ArrowLeft');
  await expect(visitor.status).toContainText('An earlier position');
  await keys('End');
  await expect(visitor.status).toContainText('Red to move');
});

test('the focus returns to the board after an action or a dialog, with a cursor for keys alone', async ({
  visitor,
}) => {
  const cursor = visitor.page.locator('[data-cursor]');
  await visitor.startFrom({ game: 'gomoku', seats: ['me', 'me'] });
  await play([visitor], 'h8 h9');
  for (const opener of ['Settings', 'Resign']) {
    await visitor.press(opener);
    await visitor.press('Close');
    await expect(visitor.board).toBeFocused();
    await expect(cursor).toHaveCount(0);
  }

  for (const action of ['Take back', 'Accept']) {
    await visitor.button(action).press('Enter');
    await expect(visitor.board).toBeFocused();
  }
  await expect(visitor.moves).toHaveCount(1);
  await expect(cursor).toHaveCount(1);
});

test('the language follows the browser, and settings outlive a reload', async ({ arrive }) => {
  const visitor = await arrive({ locale: 'zh-CN' });
  const { page } = visitor;
  await page.goto('/');
  await visitor.button('同屏对弈').first().click();
  await visitor.press('开始');
  await visitor.attempt('h2e2');
  await expect(page.getByRole('button', { name: '炮二平五' })).toBeVisible();

  await visitor.press('设置');
  for (const name of ['深色', 'ICCS h2e2', 'English'])
    await page.getByRole('radio', { name }).check();
  await page.reload();
  await expect(visitor.moves).toHaveText([/h2e2/]);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds nothing serious in the ${colorScheme} theme`, async ({ arrive }) => {
    test.slow();
    const visitor = await arrive({ colorScheme });
    const { page } = visitor;

    await visitor.start('Xiangqi', 'Invite a friend');
    await inspect(visitor.button('Copy'));
    await visitor.start('Othello', 'One screen', ['10 min, 60 s a move']);
    await play([visitor], 'f5 d6');
    await visitor.offerDraw();
    await inspect(visitor.button('Accept'));
    await visitor.press('Accept');
    await inspect(visitor.button('Rematch'));
    await visitor.press('Settings');
    await inspect(visitor.dialog);

    await page.goto('/');
    await inspect(page.getByRole('link', { name: 'Resume' }));
    await visitor.press('Play the computer', page.getByRole('region', { name: 'Gomoku' }));
    await page.getByText('More options').click();
    await inspect(visitor.dialog);

    const rules = ['xiangqi', 'gomoku', 'othello'].map((game) => `/rules/${game}`);
    for (const path of [...rules, '/about', '/nowhere', '/t/nosuchtable']) {
      await page.goto(path);
      await inspect(page.getByRole('heading', { level: 1 }));
    }
  });
}
