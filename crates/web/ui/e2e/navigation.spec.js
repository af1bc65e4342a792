// The one navigation, on the narrowest phone and in both languages.
import { readFileSync } from 'node:fs';
import { inspect } from './axe.js';
import { expect, test } from './classroom.js';
import { PHONE } from './screens.js';

const NARROW = { ...PHONE, viewport: { width: 320, height: 568 } };

const SECTIONS = {
  'en-GB': {
    bar: 'Play, Hall, Puzzles, Learn',
    more: 'Tournaments, Masters, Records, Study, Classes, Friends, Leaderboard, Offline play, Manual',
  },
  'zh-CN': {
    bar: '对弈, 大厅, 做题, 学棋',
    more: '比赛, 名家, 棋谱, 研习, 班级, 好友, 排行榜, 离线下棋, 使用手册',
  },
};

const navigationOf = ({ page }) => page.getByRole('banner').getByRole('navigation');

/** Every control of the header is whole on the screen, with its words inside it. */
async function expectToFit({ page }) {
  const header = page.getByRole('banner');
  for (const control of await header.locator('a, button').filter({ visible: true }).all()) {
    await expect(control).toBeInViewport({ ratio: 0.99 });
    expect(await control.evaluate((it) => it.scrollWidth - it.clientWidth)).toBeLessThan(2);
  }
}

const BRUSHED = ['first-page', 'characters']
  .map((list) => readFileSync(new URL(`../src/fonts/${list}.txt`, import.meta.url), 'utf8'))
  .join('');

/** The characters that are set in the brush face, but were not cut into it. */
async function unbrushed(page) {
  const text = (await page.locator('.kai').allTextContents()).join('');
  return [...text].filter((character) => character > '~' && !BRUSHED.includes(character));
}

for (const [locale, sections] of Object.entries(SECTIONS)) {
  test(`each section is a tap or two away at 320 px in ${locale}`, async ({ arrive }) => {
    const visitor = await arrive({ ...NARROW, locale });
    const { page, dialog } = visitor;
    const [bar, more] = [sections.bar.split(', '), sections.more.split(', ')];
    const navigation = navigationOf(visitor);
    // With a name in the header and a count on each of the hall's tabs, both are at their fullest.
    await visitor.knock();
    await visitor.ask('/api/v1/guests', {});
    for (const game of ['xiangqi', 'gomoku', 'othello'])
      await visitor.ask('/api/v1/tables', { game, seats: ['me', 'me'] });
    await page.goto('/');
    await expect(navigation.getByRole('link')).toHaveText(bar);

    for (const name of [...bar, ...more.slice(0, -1)]) {
      await visitor.goTo(name);
      await expect(page.getByRole('heading', { level: 1 })).toBeAttached();
      await expect(page.getByText(/^(Loading|加载中)…$/)).toHaveCount(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(320);
      expect(await unbrushed(page), name).toEqual([]);
      if (bar.includes(name))
        await expect(visitor.link(name, navigation)).toHaveAttribute('aria-current', 'page');
    }
    await visitor.goTo(more.at(-1));
    await expect(page).toHaveURL('/manual');
    await expectToFit(visitor);
    await navigation.getByRole('button').tap();
    await expect(dialog.getByRole('link')).toHaveText(more);
    await expect(visitor.link(more.at(-1), dialog)).toHaveAttribute('aria-current', 'page');
    await inspect(dialog);
  });
}

test('the bar covers no part of a page, and keeps off paper and off a table', async ({
  arrive,
}) => {
  const visitor = await arrive(NARROW);
  const { page } = visitor;
  const navigation = navigationOf(visitor);
  const expectAboveBar = async (part) => {
    const { y, height } = await part.boundingBox();
    expect(y + height).toBeLessThan((await navigation.boundingBox()).y + 1);
  };
  await page.goto('/hall');
  await expectAboveBar(visitor.button('Chat'));
  await page.goto('/rules/xiangqi');
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expectAboveBar(page.getByRole('main'));

  await page.emulateMedia({ media: 'print' });
  await expect(navigation).toBeHidden();
  await page.emulateMedia({ media: null });
  await visitor.start('Gomoku', 'One screen');
  await expect(navigation).toBeHidden();
});

test('a role’s own section is in the bar, even in the largest type', async ({
  admin,
  coach,
  classOf,
  loggedIn,
}) => {
  const { pupils } = await classOf('Ann');
  for (const [visitor, section] of [
    [await loggedIn(pupils[0], NARROW), 'Classes'],
    [await loggedIn(coach, NARROW), 'Classes'],
    [await admin(NARROW), 'Console'],
  ]) {
    await visitor.goTo('Play');
    await visitor.press('Elder mode');
    await expect(visitor.link(section, navigationOf(visitor))).toBeVisible();
    await expectToFit(visitor);
  }
});

test('what a narrow header has no room for is under More', async ({ admin }) => {
  const visitor = await admin();
  const study = visitor.link('Study', navigationOf(visitor));
  await expect(study).toBeVisible();
  await visitor.page.setViewportSize({ width: 600, height: 800 });
  await expect(study).toBeHidden();
  await expectToFit(visitor);
  await visitor.goTo('Study');
  await expect(visitor.page).toHaveURL('/study');
  await expect(visitor.link('Help for this page')).toHaveAttribute('href', '/manual?for=/study');
});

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
