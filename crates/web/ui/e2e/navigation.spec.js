// The one navigation, on the narrowest phone and in both languages.
import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures.js';
import { PHONE } from './screens.js';

const SECTIONS = {
  'en-GB': ['Play', 'Hall', 'Puzzles', 'Events', 'Masters', 'Records', 'Study', 'Learn'],
  'zh-CN': ['对弈', '大厅', '做题', '比赛', '名家', '棋谱', '研习', '学棋'],
};

const BRUSHED = ['first-page', 'characters']
  .map((list) => readFileSync(new URL(`../src/fonts/${list}.txt`, import.meta.url), 'utf8'))
  .join('');

/** The characters that are set in the brush face, but were not cut into it. */
async function unbrushed(page) {
  const text = (await page.locator('.kai').allTextContents()).join('');
  return [...text].filter((character) => character > '~' && !BRUSHED.includes(character));
}

for (const [locale, sections] of Object.entries(SECTIONS)) {
  test(`each section is one tap away at 320 px in ${locale}`, async ({ arrive }) => {
    const visitor = await arrive({ ...PHONE, viewport: { width: 320, height: 568 }, locale });
    const { page } = visitor;
    const header = page.getByRole('banner');
    // With a name in the header and a count on each of the hall's tabs, both are at their fullest.
    await visitor.knock();
    await visitor.ask('/api/v1/guests', {});
    for (const game of ['xiangqi', 'gomoku', 'othello'])
      await visitor.ask('/api/v1/tables', { game, seats: ['me', 'me'] });
    await page.goto('/');
    await expect(header.getByRole('navigation').getByRole('link')).toHaveText(sections);

    for (const name of sections) {
      await visitor.link(name, header).tap();
      await expect(visitor.link(name, header)).toHaveAttribute('aria-current', 'page');
      await expect(page.getByRole('heading', { level: 1 })).toBeAttached();
      await expect(page.getByText(/^(Loading|加载中)…$/)).toHaveCount(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(320);
      expect(await unbrushed(page), name).toEqual([]);
    }
    for (const control of await header.locator('a, button').all())
      await expect(control).toBeInViewport({ ratio: 0.99 });
  });
}

test('every heading of the rules and the About page is in the brush face', async ({ arrive }) => {
  const { page } = await arrive({ locale: 'zh-CN' });
  for (const path of ['/rules/gomoku', '/rules/othello', '/about']) {
    await page.goto(path);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    expect(await unbrushed(page), path).toEqual([]);
  }
});

test('a game’s rules lead to a game of it against level 1, on plain terms', async ({ visitor }) => {
  await visitor.start('Othello', 'Play the computer', ['White', '10 min, 60 s a move']);
  await visitor.press('Abort');
  await expect(visitor.status).toContainText('Game aborted');
  await visitor.page.goto('/rules/othello');
  await visitor.press('Try it against level 1');
  await visitor.press('Start');
  await expect(visitor.page.getByRole('group', { name: 'White' })).toContainText('level 1');
  await visitor.move('f5');
  expect((await visitor.snapshot()).clock).toBeNull();
});

test('Back closes a dialog, on the first page too, and then leaves in one press', async ({
  visitor,
}) => {
  const { page } = visitor;
  const back = () => page.evaluate(() => history.back());
  await visitor.knock();
  await page.goto('/');
  await visitor.link('Learn').waitFor();
  for (const path of [/\/$/, /\/learn$/]) {
    await visitor.press('Settings');
    await expect(visitor.dialog).toBeVisible();
    const depth = await page.evaluate(() => history.state.depth);
    await back();
    await expect(visitor.dialog).toBeHidden();
    await expect.poll(() => page.evaluate(() => history.state?.depth)).toBe(depth);
    await expect(page).toHaveURL(path);
    if (depth === 1) await visitor.link('Learn').click();
  }
  await back();
  await expect(page).toHaveURL(/\/$/);
  await page.reload();
  await visitor.link('Learn').waitFor();
  await back();
  await expect(page).toHaveURL(/favicon/);
});
