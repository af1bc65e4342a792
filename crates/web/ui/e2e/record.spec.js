// A record's page: replaying, annotating, sharing, exporting and playing on.
import { expect, test } from './fixtures.js';
import {
  annotatedGame,
  comment,
  downloaded,
  lineOf,
  notesOf,
  openText,
  pgn,
  piece,
  someName,
} from './shelf.js';
import { play } from './visitor.js';

const onShow = ({ page }) => page.locator('[aria-current=step]');

test('a record is replayed by buttons, keys and autoplay, down any variation', async ({
  visitor,
}) => {
  const { page } = visitor;
  await openText(visitor, annotatedGame());
  await expect(notesOf(visitor)).toContainText('A short lesson');
  await visitor.press('Next move');
  await expect(piece(visitor, 'e2')).toHaveAttribute('data-holds', 'C');
  await expect(notesOf(visitor)).toContainText('The <b>central</b> cannon');
  await expect(notesOf(visitor).getByRole('group').getByRole('button')).toHaveText([
    'H8+7',
    'C8=5',
    'C2=5',
  ]);

  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowRight');
  await expect(notesOf(visitor)).toContainText('Same direction');
  await expect(page).toHaveURL(/\?ply=2&via=2.h7e7&at=\w+$/);
  await page.reload();
  await expect(lineOf(visitor)).toHaveText([/C2=5/, /C8=5/, /H2\+3/, /H8\+7/]);
  await expect(onShow(visitor)).toHaveText(/C8=5/);

  await visitor.press('Back to the main line');
  await visitor.press('Autoplay');
  await expect(onShow(visitor)).toHaveText(/R9=8/);
  await expect(visitor.button('Autoplay')).toBeVisible();
  await expect(notesOf(visitor)).toContainText('Red won');
});

test('a book’s labels and marks show with their position, and a vague date as written', async ({
  visitor,
}) => {
  const moves = ';B[hh]LB[ii:1][gg:必胜][hh:A]TR[ff]AR[aa:cc];W[hg]';
  await openText(visitor, `(;GM[4]PB[${someName()}]DT[20世纪30年代]${moves})`);
  const markup = visitor.page.locator('main .board [data-markup]');
  await expect(visitor.page.getByText('20世纪30年代')).toBeVisible();
  await expect(markup).toHaveCount(0);
  await visitor.press('Next move');
  await expect(markup).toHaveText(['必胜', 'A', '1', '', '']);
  await visitor.press('Next move');
  await expect(markup).toHaveCount(0);
});

test('its owner adds, comments, promotes and deletes, and all of it is kept', async ({
  arrive,
}) => {
  const visitor = await arrive({ tolerate: /422/ });
  const { page } = visitor;
  await openText(visitor, annotatedGame());
  await visitor.attempt('b0d1');
  await expect(page.getByRole('alert')).toHaveText('The horse’s leg is blocked.');
  await visitor.attempt('c3c4');
  await expect(lineOf(visitor)).toHaveText([/P7\+1/]);
  await page.getByLabel('Type a move').fill('卒7进1');
  await page.keyboard.press('Enter');
  await expect(lineOf(visitor)).toHaveCount(2);
  await comment(visitor, 'Pawn for pawn');
  await visitor.press('Promote this variation');
  await expect(notesOf(visitor)).toContainText('Red won');

  await visitor.press('Edit details');
  await page.getByLabel('Name').fill('对兵局');
  await page.getByRole('radio', { name: 'Draw' }).check();
  await visitor.press('Save');
  await expect(visitor.dialog).toBeHidden();
  await page.goto(new URL(page.url()).pathname);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('对兵局');
  await page.keyboard.press('End');
  await expect(notesOf(visitor)).toContainText(/Draw.*Pawn for pawn/s);

  await page.keyboard.press('ArrowLeft');
  await visitor.press('Delete from this move');
  await visitor.press('Delete');
  await expect(lineOf(visitor)).toHaveCount(4);
  await page.reload();
  await expect(lineOf(visitor).first()).toHaveText(/C2=5/);

  const address = page.url();
  await visitor.pressInMenu('Delete record');
  await visitor.press('Delete record');
  await expect(page.getByText('You have no records yet')).toBeVisible();
  const path = new URL(address).pathname.replace('/r/', '/app/records/');
  expect(
    (await page.request.get(`http://127.0.0.1:${new URL(address).port}${path}`)).status(),
  ).toBe(404);
});

test('a link opens at its move, and what a reader adds goes to a copy', async ({ arrive }) => {
  const [owner, reader] = [await arrive(), await arrive()];
  await openText(owner, annotatedGame());
  await owner.press('C2=5', owner.page.locator('.annotation'));
  await owner.press('Share');
  const address = await owner.page.getByLabel('Link to this record').inputValue();

  await reader.page.goto(address);
  await expect(piece(reader, 'e7')).toHaveAttribute('data-holds', 'c');
  await reader.attempt('b0c2');
  await expect(reader.button('Keep in my copy')).toBeVisible();
  await reader.link('Records').click();
  await reader.press('Cancel');
  await comment(reader, 'Mine alone', 'Save in my copy');
  await expect(reader.page).toHaveURL((url) => url.pathname !== new URL(address).pathname);
  await reader.page.reload();
  await expect(notesOf(reader)).toContainText('Mine alone');

  await owner.page.goto(address);
  await expect(lineOf(owner)).toHaveCount(2);
});

test('a comment lands on its move after another window has renumbered the tree', async ({
  arrive,
}) => {
  const visitor = await arrive({ tolerate: /409/ });
  await openText(visitor, annotatedGame());
  await visitor.press('C2=5', visitor.page.locator('.annotation'));
  await expect(visitor.page).toHaveURL(/via=/);
  const other = await visitor.page.context().newPage();
  await other.goto(visitor.page.url());
  await other.getByRole('button', { name: 'Promote this variation' }).click();
  await expect(other.getByRole('region', { name: 'Notes' })).toContainText('Red won');

  await comment(visitor, 'Opposite cannons');
  await other.reload();
  await expect(notesOf({ page: other })).toContainText(/Red won.*Opposite cannons/s);
});

test('a move that could not be saved stays on the board until it can', async ({ arrive }) => {
  const visitor = await arrive({ tolerate: /ERR_FAILED/ });
  await openText(visitor, annotatedGame());
  await visitor.page.route('**/edit', (route) => route.abort(), { times: 1 });
  await visitor.attempt('g3g4');
  await expect(visitor.page.getByRole('alert')).toContainText('out of reach');
  await visitor.press('Try again');
  await expect(visitor.page).toHaveURL(/via=1.g3g4/);
  await visitor.page.reload();
  await expect(lineOf(visitor)).toHaveText([/P3\+1/]);
});

test('the transcript is of the variation on the board, and exports say what they lose', async ({
  visitor,
}) => {
  const { page } = visitor;
  await openText(
    visitor,
    pgn({ Game: 'Othello', Black: someName() }, '1. f5 d6 (1... f6 2. e6 f4) 2. c3 *'),
  );
  await page.locator('.annotation button').click();
  await page.keyboard.press('ArrowRight');
  await visitor.pressInMenu('Copy as text');
  await expect(page.getByLabel('Moves on the board')).toHaveValue('f5f6e6');
  await expect(page.getByLabel('Position', { exact: true })).toHaveValue(/^[-XO]{64} O$/);
  await visitor.press('Close');

  await visitor.press('Export');
  const row = (name) => visitor.dialog.getByRole('listitem').filter({ hasText: name });
  await expect(row('GGF')).toContainText('Cannot hold variations');
  await expect(row('PGN')).toContainText('Holds all');
  expect(String(await downloaded(visitor, visitor.link('Download PGN')))).toMatch(/\(.*f6.*\)/is);
});

test('a forced pass comes with the move that causes it', async ({ visitor }) => {
  await openText(visitor, `XO------XO------${'-'.repeat(48)} X`);
  await visitor.attempt('c1');
  await expect(lineOf(visitor)).toHaveText([/c1/, /pass/]);
  await visitor.attempt('c2');
  await expect(notesOf(visitor)).toContainText('Black 6 · White 0');
  await visitor.press('Play from here');
  await expect(visitor.dialog).toContainText('The game is over in this position');
});

test('a tree of thousands of moves draws one line of it', async ({ visitor }) => {
  const points = [...'abcdefghijklmno'].flatMap((file) => [...'abcd'].map((rank) => file + rank));
  const replies = (first) =>
    points.filter((at) => at !== first).map((at) => `(;W[${at}];B[hh];W[ii])`);
  const lines = points.map((first) => `(;B[${first}]${replies(first).join('')})`);
  await openText(visitor, `(;GM[4]SZ[15]PB[${someName()}]${lines.join('')})`);
  await visitor.attempt('o12');
  await expect(notesOf(visitor).getByRole('group').getByRole('button')).toHaveCount(59);
  await visitor.attempt('a15');
  await expect(lineOf(visitor)).toHaveText([/o12/, /a15/, /h8/, /i7/]);
  expect(await visitor.page.getByRole('button').count()).toBeLessThan(200);
});

test('play goes on from a position, with the side that is to move', async ({ visitor }) => {
  await openText(visitor, annotatedGame());
  await visitor.press('Next move');
  await visitor.press('Play from here');
  await visitor.press('Play the computer');
  await expect(visitor.page.getByRole('radio', { name: 'Black', exact: true })).toBeChecked();
  await visitor.press('Start');
  await expect(visitor.status).toContainText('Your move');
  await visitor.move('h9g7');
  await expect(visitor.moves).toHaveCount(3);
  expect((await visitor.snapshot()).moves.slice(0, 2)).toEqual(['h2e2', 'h9g7']);
});

test('a game is saved under a name and taken up, and Review opens a finished one', async ({
  visitor,
}) => {
  const { page } = visitor;
  await visitor.start('Gomoku', 'One screen', ['Renju', '13']);
  await play([visitor], 'g7 h8 g8');
  await visitor.pressInMenu('Save under a name');
  await page.getByLabel('Name', { exact: true }).fill('After tea');
  await page.keyboard.press('Enter');
  await visitor.press('Back to the game');
  await visitor.insist('Resign');
  await visitor.link('Review').click();
  await expect(page).toHaveURL(/\/r\//);
  await expect(lineOf(visitor)).toHaveText([/g7/, /h8/, /g8/]);

  await visitor.link('Records').click();
  await visitor.link('Saved').click();
  await expect(page.getByRole('list', { name: 'Records' }).getByRole('listitem')).toHaveText([
    /After tea/,
  ]);
  await visitor.link('Take up').click();
  await visitor.press('One screen');
  await visitor.press('Start');
  await expect(visitor.status).toContainText('White to move');
  expect(await visitor.snapshot()).toMatchObject({ rule: 'renju', moves: ['g7', 'h8', 'g8'] });
});
