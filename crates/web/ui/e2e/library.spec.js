// The library's page: importing, searching and downloading.
import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from './fixtures.js';
import { annotatedGame, downloaded, importText, pgn, rowsOf, someName } from './shelf.js';

const countsOf = ({ dialog }) => dialog.getByRole('definition');

test('a search finds a player in any spelling, and outlives a reload', async ({ arrive }) => {
  const [owner, reader] = [await arrive(), await arrive()];
  const { page } = reader;
  const Event = someName();
  const games = [
    pgn({ Event, Red: '胡榮華', Black: '甲', Date: '1960.11.01' }, '1. 相三进五 1-0'),
    pgn({ Event, Red: '乙', Black: '上海胡荣华', Date: '1985.04.02' }, '1. 炮二平五 0-1'),
    pgn({ Event, Red: '丙', Black: '丁', Date: '1985.06.03' }, '1. 兵七进一 1/2-1/2'),
  ];
  await importText(owner, games.join(''), { shared: true });
  await importText(owner, pgn({ Event, Red: '胡荣华', Black: 'Unlisted' }, '1. 仕四进五 *'));

  await page.goto(`/records?event=${Event}`);
  await expect(rowsOf(reader)).toHaveCount(3);
  await page.getByLabel('Player').fill('胡荣华');
  await expect(rowsOf(reader)).toHaveCount(2);
  await page.getByRole('button', { name: /^Filters/ }).click();
  await page.getByLabel('Until', { exact: true }).fill('1970年');
  await expect(rowsOf(reader)).toHaveText([/胡榮華 – 甲.*Red won/s]);
  await rowsOf(reader).getByRole('link').click();
  await expect(reader.board).toBeVisible();
  await page.goBack();
  await page.reload();
  await page.getByRole('button', { name: /^Filters/ }).click();
  await expect(page.getByLabel('Until', { exact: true })).toHaveValue('1970');
  await expect(rowsOf(reader)).toHaveCount(1);

  await page.getByRole('radio', { name: 'Draw' }).check();
  await reader.link('Clear the search').click();
  await expect(page.getByLabel('Player')).toHaveValue('');
  await expect(page.getByLabel('Until', { exact: true })).toHaveValue('');
  await reader.link('Mine').click();
  await expect(page.getByText('You have no records yet')).toBeVisible();
});

test('a long list comes in pages, and all of it can be downloaded', async ({ visitor }) => {
  const games = Array.from({ length: 35 }, () => annotatedGame());
  await importText(visitor, games.join(''));
  await visitor.press('Done');
  await visitor.link('Mine').click();
  await expect(visitor.page).toHaveURL(/mine/);
  await expect(rowsOf(visitor)).toHaveCount(30);
  await visitor.press('Show more');
  await expect(rowsOf(visitor)).toHaveCount(35);

  await visitor.press('Download mine');
  const lines = String(await downloaded(visitor, visitor.link('All games · JSON'))).trim();
  expect(lines.split('\n').map((line) => JSON.parse(line).moves.length)).toEqual(Array(35).fill(4));
});

test('a folder’s report names each problem in either language', async ({ visitor }, {
  outputDir,
}) => {
  const { page } = visitor;
  const good = annotatedGame();
  mkdirSync(`${outputDir}/class/week`, { recursive: true });
  writeFileSync(
    `${outputDir}/class/week/games.pgn`,
    good + pgn({ Red: 'X' }, '1. h2e2 h9f8 *') + good,
  );
  writeFileSync(`${outputDir}/class/README.md`, 'Bring a pencil.');
  await page.goto('/records');
  await visitor.press('Import');
  await page.locator('input[webkitdirectory]').setInputFiles(`${outputDir}/class`);
  await expect(page.getByRole('region', { name: 'Problems' }).getByRole('listitem')).toHaveText([
    /class\/week\/games.pgn · game 2 · ply 2\s*h9f8\s*The move is illegal. The horse’s leg/,
  ]);
  await expect(countsOf(visitor)).toHaveText(['1', '1', '1', '1']);
  await expect(page.getByRole('region', { name: 'Warnings' })).toContainText('README.md');

  await visitor.button('中文').dispatchEvent('click');
  await expect(visitor.dialog).toContainText(/第 2 局 · 第 2 步\s*h9f8\s*着法不合规则：蹩马腿/);
});

test('a folder that is dropped anywhere on the page is imported whole', async ({ visitor }, {
  outputDir,
}) => {
  const { page } = visitor;
  // More than the hundred entries that a browser lists at a time.
  mkdirSync(`${outputDir}/term/week`, { recursive: true });
  for (let file = 0; file < 110; file++)
    writeFileSync(`${outputDir}/term/week/${file}.pgn`, annotatedGame());
  await page.goto('/records?scope=mine');
  await expect(page.getByText('You have no records yet')).toBeVisible();
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [`${outputDir}/term`], dragOperationsMask: 1 };
  const drag = (type) => browser.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  await drag('dragEnter');
  await drag('dragOver');
  await expect(page.getByText('Drop to import')).toBeVisible();
  await drag('drop');
  await expect(countsOf(visitor)).toHaveText(['110', '0', '0', '0']);
  await expect(rowsOf(visitor)).toHaveCount(30);
});

test('text that is refused is still there to be mended', async ({ visitor }) => {
  await visitor.page.goto('/records');
  await visitor.press('Import');
  await visitor.page.getByLabel('Or paste').fill('1. 炮二平五 车1进5');
  await visitor.press('Import this text');
  await expect(visitor.dialog).toContainText(/No game could be imported.*Pasted text/s);
  await visitor.press('Back');
  await expect(visitor.page.getByLabel('Or paste')).toHaveValue('1. 炮二平五 车1进5');
});
