// Finding games: by what is inside them, from the explorer and the editor, and in a dossier.
import { inspect } from './axe.js';
import { expect, test } from './fixtures.js';
import { PHONE } from './screens.js';
import { annotatedGame, downloaded, importText, pgn, rowsOf, someName } from './shelf.js';
import { play } from './visitor.js';

/** Two wins and a loss for `name` as Red, two of them mirror images, and a win as Black. */
function gamesOf(name) {
  return [
    pgn({ Red: name, Black: 'Left' }, '1. h2e2 {A quiet trap} h9g7 2. h0g2 1-0'),
    pgn({ Red: name, Black: 'Right' }, '1. b2e2 b9c7 2. b0c2 0-1'),
    pgn({ Red: name, Black: 'Elephant' }, '1. g0e2 1-0'),
    pgn({ Red: 'Pawn', Black: name }, '1. c3c4 0-1'),
  ].join('');
}

test('words and filters narrow a search, and a refused one is named', async ({ arrive }) => {
  const visitor = await arrive({ ...PHONE, tolerate: /status of 4/ });
  const [{ page }, name] = [visitor, someName()];
  await importText(visitor, gamesOf(name));
  await page.goto(`/records?player=${name}&side=first&opening=Central+Cannon`);
  await expect(page.getByText('2 records')).toBeVisible();
  await visitor.press('Remove Opening: Central Cannon');
  await expect(rowsOf(visitor)).toHaveCount(3);
  await page.getByLabel('Words').fill('trap');
  await expect(rowsOf(visitor)).toHaveText([/Left.*Central Cannon.*Red won/s]);
  await expect(rowsOf(visitor).getByRole('img', { name: 'Notes' })).toBeVisible();

  await visitor.press('Filters 1');
  await page.getByRole('searchbox', { name: 'Material' }).fill('queen');
  await inspect(page.getByRole('search').getByRole('alert'));
});

test('Back returns to the same pages and the same place', async ({ visitor }) => {
  const { page } = visitor;
  await importText(visitor, Array.from({ length: 40 }, () => annotatedGame()).join(''));
  await page.goto('/records?scope=mine');
  await expect(page.getByText('40 records')).toBeVisible();
  await visitor.press('Show more');
  const row = rowsOf(visitor).nth(38).getByRole('link');
  await row.scrollIntoViewIfNeeded();
  const place = await row.boundingBox();
  for (const isReloaded of [false, true]) {
    await visitor.tap(await visitor.aimAt(row));
    await expect(visitor.board).toBeVisible();
    if (isReloaded) await page.reload();
    await page.goBack();
    await expect.poll(() => row.boundingBox()).toEqual(place);
  }
});

test('selected records are listed, exported and deleted, but not another’s', async ({ arrive }) => {
  const [owner, other, name] = [await arrive(), await arrive(), someName()];
  const bar = owner.page.getByRole('group', { name: 'Selected records' });
  await importText(other, pgn({ Red: name }, '1. a3a4 1-0'), { shared: true });
  await importText(owner, gamesOf(name));
  await owner.page.goto(`/records?player=${name}`);
  await owner.press('Select');
  await owner.press('Select all shown');
  await expect(bar).toContainText(/5 selected.*stay as they are/s);
  await owner.press('List');
  await expect(rowsOf(owner).filter({ hasText: 'Listed' })).toHaveCount(4);
  await inspect(bar);

  await owner.press('Export');
  const file = String(await downloaded(owner, owner.link('JSON')));
  expect(file.trim().split('\n')).toHaveLength(5);
  await owner.press('Close');
  await owner.insist('Delete');
  await expect(rowsOf(owner)).toHaveCount(1);
  await expect(bar).toContainText('4 records moved to the bin.');
});

test('a dossier leads to the explorer, and that to the games at the move', async ({ visitor }) => {
  const [{ page }, name] = [visitor, someName()];
  await importText(visitor, gamesOf(name));
  await page.goto(`/dossier?game=xiangqi&name=${name.slice(0, -1)}`);
  await visitor.link(name).click();
  const side = (colour) => page.getByRole('region', { name: `As ${colour}` });
  await expect(side('Black').getByRole('row', { name: /^All 1 game 100% 1 won/ })).toBeVisible();
  const cannon = side('Red').getByRole('row', { name: /Central Cannon.* 2 games 50%/ });
  await inspect(cannon);
  await visitor.link('2 games', cannon).click();
  await expect(rowsOf(visitor)).toHaveCount(2);
  await page.goBack();

  await cannon.getByRole('link', { name: /Central Cannon/ }).click();
  const games = page.getByRole('list', { name: 'Games that reached' }).getByRole('link');
  await expect(games).toHaveCount(2);
  await expect(games.first()).toHaveAttribute('href', /\?ply=[1-3]$/);
  await visitor.link('All of them in Records').click();
  await expect(rowsOf(visitor)).toHaveCount(2);
  await page.getByRole('switch', { name: 'Mirrored and turned too' }).click();
  await expect(rowsOf(visitor)).toHaveCount(1);
  await visitor.press('Remove Position');
  await expect(rowsOf(visitor)).toHaveCount(3);
});

test('the editor finds pieces that make no sound position', async ({ visitor }) => {
  const [{ page }, name] = [visitor, someName()];
  await importText(visitor, gamesOf(name));
  await page.goto(`/editor?position=${encodeURIComponent('9/9/9/9/9/9/9/4C1N2/9/9 w')}`);
  await expect(visitor.button('Find this position')).toBeDisabled();
  await visitor.press('Find these pieces');
  await page.getByLabel('Player').fill(name);
  await expect(page).toHaveURL(new RegExp(name));
  await expect(rowsOf(visitor)).toHaveCount(2);
  await rowsOf(visitor).first().getByRole('link').click();
  await expect(page).toHaveURL(/ply=3/);
});

test('a profile leads to a dossier of the games played here', async ({ pair }) => {
  const [host, guest] = await pair('Othello');
  await play([host, guest], 'f5 d6');
  await host.insist('Resign');
  const { user } = await host.ask('/app/me');
  for (const visitor of [host, guest]) {
    await visitor.page.goto(`/people/${user.id}`);
    await visitor.link('Player’s dossier').click();
    await visitor.page.getByRole('radio', { name: 'Othello' }).check();
    const row = visitor.page.getByRole('row', { name: /^All 1 game 0%/ });
    await visitor.link('1 game', row).click();
    await expect(rowsOf(visitor)).toHaveCount(1);
  }
});
