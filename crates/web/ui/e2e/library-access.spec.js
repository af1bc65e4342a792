// The library's pages on a small touch screen, and as axe sees them.
import { inspect } from './axe.js';
import { expect, test } from './fixtures.js';
import { PHONES } from './screens.js';
import {
  annotatedGame,
  importText,
  lineOf,
  openText,
  pgn,
  piece,
  rowsOf,
  someName,
} from './shelf.js';

for (const [way, phone] of Object.entries(PHONES)) {
  test(`${way}: a record fits, nothing moves its board, and a finger sets pieces`, async ({
    arrive,
  }) => {
    const visitor = await arrive(phone);
    const { page, board } = visitor;
    await openText(visitor, annotatedGame());
    const place = await board.boundingBox();
    expect(place.height).toBeGreaterThan(340);
    await visitor.press('Next move');
    await visitor.attempt('c6c5');
    await expect(lineOf(visitor)).toHaveText([/C2=5/, /P3\+1/]);
    const names = ['Previous move', 'Promote this variation', 'Comment', 'Autoplay', 'More'];
    for (const part of [board, ...names.map((name) => visitor.button(name))])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    expect(await board.boundingBox()).toEqual(place);

    await page.goto('/editor');
    await page.getByRole('radio', { name: 'Take off' }).tap();
    await visitor.point('a9');
    await expect(piece(visitor, 'a9')).toHaveCount(0);
    await inspect(board);
    await page.goto('/records?result=1-0');
    await inspect(page.getByRole('list', { name: 'Records' }));
  });
}

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds nothing serious in the library’s ${colorScheme} theme`, async ({ arrive }) => {
    test.slow();
    const visitor = await arrive({ colorScheme, tolerate: /404/ });
    const { page, dialog } = visitor;
    await importText(visitor, annotatedGame() + pgn({ Red: 'X' }, '1. h2e2 h9f8 *'));
    await inspect(dialog);
    await visitor.link('Open the record').click();
    await visitor.press('C8=5 H2+3 H8+7');
    await inspect(visitor.button('Back to the main line'));
    for (const [name, sign] of [
      ['Export', visitor.link('Download XQF')],
      ['Edit details', visitor.button('Save')],
      ['Share', page.getByLabel('Link to this record')],
      ['More', visitor.button('Picture')],
    ]) {
      await visitor.press(name);
      await inspect(sign);
      await visitor.press('Close');
    }
    await page.goto('/records');
    await visitor.press('Import');
    await inspect(dialog);
    await page.goto('/editor');
    await inspect(page.getByText('The position is sound.'));
    await page.goto('/r/nosuchrecord');
    await inspect(visitor.link('All records'));
  });
}

test('on a phone a record’s board is large, and a review’s better line is in view', async ({
  arrive,
}) => {
  const visitor = await arrive(PHONES.upright);
  const { page, board } = visitor;
  await openText(visitor, pgn({ Red: someName() }, 'b2e2 b7e7 e2e6 e7e3 h2h4 a6a5 h4e4 1-0'));
  expect((await board.boundingBox()).width).toBeCloseTo(360, 0);
  await page.setViewportSize({ width: 320, height: 480 });
  expect((await board.boundingBox()).height).toBeGreaterThan(260);

  await page.getByRole('tab', { name: 'Review' }).click();
  await expect(visitor.button('Export with comments')).toBeVisible({ timeout: 60_000 });
  await lineOf(visitor).nth(-2).click();
  await expect(page.getByRole('button', { name: /^Better/ })).toBeInViewport({ ratio: 0.95 });
  await visitor.press('More');
  await visitor.press('Share');
  await expect(page.getByLabel('Link to this record')).toBeVisible();
});

test('on a phone the games found for a position are in view at once', async ({ arrive }) => {
  const visitor = await arrive(PHONES.upright);
  await openText(visitor, annotatedGame());
  await visitor.press('More');
  await visitor.link('Find this position').click();
  await expect(rowsOf(visitor).first()).toBeInViewport({ ratio: 0.99 });
  await visitor.page.getByRole('button', { name: /^Filters/ }).click();
  await visitor.press('Show what was found');
  await expect(rowsOf(visitor).first()).toBeInViewport({ ratio: 0.99 });
});
