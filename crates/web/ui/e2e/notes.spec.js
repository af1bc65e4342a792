// Nobody's notes are lost: to a second visit, a second tab, a look, an edit or a deletion.
import { inspect } from './axe.js';
import { expect, test } from './fixtures.js';
import { annotatedGame, comment, importText, lineOf, notesOf, openText, piece } from './shelf.js';
import { play } from './visitor.js';

const tab = ({ page }, name) => page.getByRole('tab', { name });

test('a comment on a club game is there at the next visit, and is added to', async ({
  visitor,
}) => {
  const { page } = visitor;
  await visitor.start('Gomoku', 'One screen');
  await play([visitor], 'g7 h8 g8');
  await visitor.insist('Resign');
  const address = new URL(page.url()).pathname.replace('/t/', '/r/') + '?ply=2';
  await expect(visitor.link('Review')).toBeVisible();
  await page.goto(address);
  await comment(visitor, 'First thought', 'Save in my copy');

  await page.goto(address);
  await expect(notesOf(visitor)).toContainText('First thought');
  await visitor.press('Comment');
  await expect(visitor.dialog.getByRole('textbox')).toHaveValue('First thought');
  await visitor.dialog.getByRole('textbox').fill('First thought, and a second');
  await visitor.press('Save in my copy');
  await expect(notesOf(visitor).locator('.comment')).toHaveText('First thought, and a second');
});

test('two tabs keep both comments, and neither replaces a detail unseen', async ({ arrive }) => {
  const visitor = await arrive({ tolerate: /409/ });
  await openText(visitor, annotatedGame());
  const other = await visitor.page.context().newPage();
  await other.goto(visitor.page.url());
  async function saveInOther(button, field, text) {
    await other.getByRole('button', { name: button, exact: true }).press('Enter');
    await field.fill(text);
    await other.getByRole('button', { name: 'Save', exact: true }).press('Enter');
    await expect(other.getByRole('dialog')).toBeHidden();
  }
  await saveInOther('Comment', other.getByRole('dialog').getByRole('textbox'), 'Theirs');
  await comment(visitor, 'Mine');
  await expect(notesOf(visitor)).toContainText(/Theirs\s+Mine/);

  await saveInOther('Edit details', other.getByLabel('Name'), 'Their name');
  await visitor.press('Edit details');
  await visitor.page.getByLabel('Name').fill('My name');
  await visitor.press('Save');
  await expect(visitor.dialog.getByRole('alert')).toContainText('Their name');
  await visitor.press('Save');
  await expect(visitor.page.getByRole('heading', { level: 1 })).toHaveText('My name');
});

test('looking at the explorer’s or the engine’s moves leaves the record as it is', async ({
  visitor,
}) => {
  const { page } = visitor;
  await openText(visitor, annotatedGame());
  await page.keyboard.press('End');
  await tab(visitor, 'Openings').click();
  await page.getByRole('tabpanel').getByRole('button', { name: /games/ }).first().click();
  await expect(lineOf(visitor)).toHaveCount(5);
  await visitor.attempt('a6a5');
  await expect(lineOf(visitor)).toHaveCount(6);
  await tab(visitor, 'Analysis').click();
  await page.getByRole('tabpanel').getByRole('listitem').first().click();
  await expect(lineOf(visitor)).toHaveCount(7);
  await tab(visitor, 'Notes').click();
  await page.keyboard.press('Home');
  await comment(visitor, 'Only this is stored');
  await expect(visitor.button('Add to this record')).toBeVisible();
  await page.reload();
  await expect(lineOf(visitor)).toHaveCount(4);
});

test('the analysis board keeps its variations, and asks before it is left', async ({ visitor }) => {
  const { page } = visitor;
  await page.goto('/analysis?game=xiangqi&moves=h2e2_h9g7_h0g2&ply=1#notes');
  await visitor.attempt('h7e7');
  await expect(page).toHaveURL(/also=1.h7e7/);
  await page.reload();
  await expect(lineOf(visitor)).toHaveText([/C2=5/, /C8=5/]);
  await visitor.link('Records').click();
  await visitor.press('Cancel');
  await visitor.press('Back to the main line');
  await page.keyboard.press('End');
  await visitor.press('Delete from this move');
  await visitor.press('Delete');
  await expect(lineOf(visitor)).toHaveText([/C2=5/, /H8\+7/]);
});

test('a link keeps its position through a promotion, and edits are undone', async ({ visitor }) => {
  const { page } = visitor;
  await openText(visitor, annotatedGame());
  await page.keyboard.press('End');
  await expect(page).toHaveURL(/ply=4/);
  const link = page.url();
  await page.goto(`${new URL(link).pathname}?ply=2&via=2.h7e7`);
  await visitor.press('Promote this variation');
  await expect(visitor.button('Undo')).toBeEnabled();
  await page.goto(link);
  await expect(piece(visitor, 'h9')).toHaveAttribute('data-holds', 'r');

  await page.keyboard.press('Home');
  await visitor.press('Next move');
  await visitor.press('Delete from this move');
  await visitor.press('Delete');
  await expect(lineOf(visitor)).toHaveCount(0);
  await page.reload();
  await visitor.press('Undo');
  await expect(notesOf(visitor)).toContainText('central');
  await page.keyboard.press('Control+z');
  await expect(visitor.button('Undo')).toBeDisabled();
  await expect(lineOf(visitor).nth(1)).toHaveText(/H8\+7/);
  await visitor.press('Redo');
  await expect(lineOf(visitor).nth(1)).toHaveText(/C8=5/);
});

test('deleted records wait in the bin', async ({ visitor }) => {
  const { page } = visitor;
  const rows = page.getByRole('list', { name: 'Bin' }).getByRole('listitem');
  await importText(visitor, annotatedGame() + annotatedGame());
  await page.goto('/records?scope=mine');
  await visitor.press('Delete my imports');
  await visitor.press('Delete my imports', visitor.dialog);
  await expect(page.getByText('You have no records yet')).toBeVisible();
  await visitor.link('Bin').click();
  await expect(rows).toHaveCount(2);
  await inspect(rows.first());
  await visitor.press('Bring back', rows.first());
  await expect(rows).toHaveCount(1);
  await visitor.press('Empty the bin');
  await visitor.press('Empty the bin', visitor.dialog);
  await expect(page.getByText('The bin is empty.')).toBeVisible();
  await visitor.link('My records').click();
  await expect(page.getByRole('list', { name: 'Records' }).getByRole('listitem')).toHaveCount(1);
});

test('a report names each duplicate, and says which it has listed', async ({ visitor }) => {
  const game = annotatedGame();
  await importText(visitor, game);
  await importText(visitor, game, { shared: true });
  await expect(visitor.dialog).toContainText('1 record that you already had is now listed');
  const duplicates = visitor.page.getByRole('region', { name: 'Duplicates' });
  await expect(duplicates).toContainText('黑方棋手');
  await expect(duplicates.getByRole('link')).toHaveAttribute('href', /^\/r\//);
});
