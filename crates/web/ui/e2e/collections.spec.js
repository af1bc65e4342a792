// Collections: made by an import, read in order, arranged and shared.
import { mkdirSync, writeFileSync } from 'node:fs';
import { inspect } from './axe.js';
import { expect, test } from './members.js';
import { PHONE } from './screens.js';
import { downloaded, pgn } from './shelf.js';

const chaptersOf = ({ page }) =>
  page.getByRole('navigation', { name: 'Chapters' }).getByRole('link');
const rowsOf = ({ page }) => page.getByRole('list', { name: 'Records' }).getByRole('listitem');
const heading = ({ page }, name) => page.getByRole('heading', { name, exact: true });

/** Imports the folder Manual, with so many games in each of its `chapters`, and opens it. */
async function importBook(visitor, chapters) {
  const folder = test.info().outputPath('Manual');
  for (const [chapter, count] of Object.entries(chapters)) {
    mkdirSync(`${folder}/${chapter}`, { recursive: true });
    for (let game = 1; game <= count; game++) {
      const Title = `${chapter} game ${game}.`;
      writeFileSync(`${folder}/${chapter}/${game}.pgn`, pgn({ Title, Red: Title }, '1. h2e2 *'));
    }
  }
  await visitor.page.goto('/records');
  await visitor.press('Import');
  await visitor.page.locator('input[webkitdirectory]').setInputFiles(folder);
  await visitor.link('Manual', visitor.dialog).click();
  await expect(heading(visitor, 'Manual')).toBeVisible();
  return visitor.page.url().split('/').pop();
}

test('a folder becomes a book in natural order, which keeps its reader’s place', async ({
  visitor,
}) => {
  const { page } = visitor;
  const id = await importBook(visitor, { 'Part 10': 33, 'Part 2': 2 });
  await expect(chaptersOf(visitor)).toHaveText([/Part 2\s+2/, /Part 10\s+33/]);
  await expect(page).toHaveTitle(/^Manual/);
  await inspect(visitor.link('Start'));

  await chaptersOf(visitor).last().click();
  await expect(rowsOf(visitor)).toHaveCount(30);
  await visitor.press('Show more');
  await expect(rowsOf(visitor).last()).toContainText('game 33.');
  await expect(visitor.link('Print')).toHaveAttribute('href', `/print/${id}?chapter=Part+10`);
  await visitor.press('Export');
  await page.getByRole('radio', { name: 'This chapter' }).check();
  const file = String(await downloaded(visitor, visitor.link('JSON')));
  expect(file.trim().split('\n')).toHaveLength(33);

  const { records } = await visitor.ask(`/app/collections/${id}/records?chapter=Part+10&after=30`);
  await visitor.ask(`/app/collections/${id}/visit`, { record: records[1].id });
  await page.goto(`/collections/${id}`);
  const place = `/r/${records[1].id}?in=${id}`;
  await expect(visitor.link('Continue reading')).toHaveAttribute('href', place);
  await expect(rowsOf(visitor).nth(31)).toHaveText('You stopped here');
  await expect(rowsOf(visitor).nth(32)).toContainText('game 32.');
});

test('chapters are moved, renamed and merged, and outlive their collection as records', async ({
  arrive,
}) => {
  const owner = await arrive(PHONE);
  const { page, dialog } = owner;
  const chapters = page.getByLabel('Chapters').getByRole('option');
  await importBook(owner, { A: 1, B: 2, C: 1 });
  await owner.press('Edit chapter');
  await dialog.getByLabel('Put this chapter').selectOption('At the end');
  await owner.press('Move');
  await expect(chapters).toHaveText(['B (2)', 'C (1)', 'A (1)']);
  await inspect(heading(owner, 'A'));

  await owner.press('Edit chapter');
  await owner.submit('Rename', { 'Chapter’s title': 'B' });
  await expect(chapters).toHaveText(['B (3)', 'C (1)']);
  await expect(rowsOf(owner)).toHaveText([/B game 1/, /B game 2/, /A game 1/]);

  await owner.press('Edit');
  await owner.submit('Rename', { Title: '适情雅趣' });
  await expect(heading(owner, '适情雅趣')).toBeVisible();
  await owner.press('Edit');
  await owner.press('Delete collection');
  await owner.press('Delete collection', page.getByRole('dialog', { name: /^Delete/ }));
  await expect(page.getByText('You have no collections yet')).toBeVisible();
  expect((await owner.ask('/api/v1/records?scope=mine')).records).toHaveLength(4);
});

test('others find a collection only while it is shared, which the admin may end', async ({
  stranger,
  admin,
}) => {
  const [owner, reader, teacher] = [await stranger(), await stranger(), await admin()];
  const id = await importBook(owner, { Horses: 1, Cannons: 2 });
  await reader.page.goto(`/collections/${id}`);
  await expect(heading(reader, 'This collection cannot be opened')).toBeVisible();

  await owner.press('Share');
  await owner.press('Share', owner.dialog);
  await expect(owner.page.getByLabel('Link to this collection')).toHaveValue(new RegExp(`${id}$`));
  await reader.link('Collections').click();
  await reader.page.getByRole('searchbox').fill('horses');
  await reader.link('Horses').click();
  await expect(rowsOf(reader)).toHaveText([/Horses game 1/]);
  await expect(reader.button('Select')).toBeHidden();

  await teacher.page.goto(`/collections/${id}`);
  await teacher.press('Stop sharing');
  await teacher.press('Stop sharing', teacher.dialog);
  await expect(teacher.page.getByText('No collections yet')).toBeVisible();
  await teacher.press('New collection');
  await teacher.submit('Create', { Title: 'Lessons' });
  await expect(teacher.link('Go to my records')).toBeVisible();
  await inspect(heading(teacher, 'Lessons'));
});

test('selected records are moved by key, past the records on show and to other places', async ({
  visitor,
}) => {
  const { page, dialog } = visitor;
  const select = (title) =>
    rowsOf(visitor).filter({ hasText: title }).getByRole('checkbox').check();
  await importBook(visitor, { A: 33, B: 1 });
  await visitor.press('Select');
  await select('game 29.');
  for (let step = 0; step < 3; step++) await visitor.button('Move down').press('Enter');
  await expect(rowsOf(visitor).nth(31)).toContainText('game 29.');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Enter');
  await expect(rowsOf(visitor).nth(30)).toContainText('game 29.');

  await visitor.press('Move to…');
  await dialog.getByLabel('Chapter', { exact: true }).selectOption('A new chapter…');
  await visitor.submit('Move', { 'Chapter’s title': 'C' }, dialog);
  await expect(chaptersOf(visitor)).toHaveText([/32/, /B\s+1/, /C\s+1/]);
  await select('game 1.');
  await visitor.press('Move to…');
  await dialog.getByLabel('Collection', { exact: true }).selectOption('A new collection…');
  await visitor.submit('Move', { 'New collection’s title': 'Best' }, dialog);
  await expect(chaptersOf(visitor)).toHaveText([/31/, /B\s+1/, /C\s+1/]);
  await select('game 2.');
  await visitor.insist('Remove');
  await expect(chaptersOf(visitor)).toHaveText([/30/, /B\s+1/, /C\s+1/]);
  await page.goto('/collections?scope=mine');
  await page.getByRole('link', { name: /^Best/ }).click();
  await expect(rowsOf(visitor)).toHaveText([/game 1\./]);
});

test('a book is read on across its chapters, and left at the place', async ({ visitor }) => {
  await importBook(visitor, { A: 1, B: 2 });
  await visitor.link('Start').click();
  await expect(visitor.button('Previous record')).toBeDisabled();
  await visitor.link('Next record').click();
  await visitor.link('Manual · B').click();
  await expect(rowsOf(visitor)).toHaveText(['You stopped here', /B game 1/, /B game 2/]);
});
