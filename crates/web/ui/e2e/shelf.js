// Small records written for the tests, and the things that a visitor does with the library.
import { expect } from '@playwright/test';
import { randomUUID } from 'node:crypto';

/** Tests share a club, which stores a game once, so each names its own players. */
export function someName() {
  return `P${randomUUID().slice(0, 8)}`;
}

export function pgn(tags, moves) {
  const lines = Object.entries(tags).map(([name, value]) => `[${name} "${value}"]`);
  return `${lines.join('\n')}\n\n${moves}\n\n`;
}

export function annotatedGame(red = someName()) {
  const moves = `{A short lesson} 1. 炮二平五 {The <b>central</b> cannon} 马8进7
    (1... 炮8平5 {Same direction} 2. 马二进三 马8进7) (1... 炮2平5) 2. 马二进三 车9平8 1-0`;
  return pgn({ Red: red, Black: '黑方棋手', Event: 'Club night', Result: '1-0' }, moves);
}

export async function importText(visitor, text, { shared = false } = {}) {
  await visitor.page.goto('/records');
  await visitor.press('Import');
  await visitor.page.getByRole('switch').setChecked(shared);
  await visitor.page.getByLabel('Or paste').fill(text);
  await visitor.press('Import this text');
  await expect(visitor.dialog.getByRole('status')).toHaveText('The import is finished.');
}

/** Imports one game and opens it. */
export async function openText(visitor, text) {
  await importText(visitor, text);
  await visitor.link('Open the record').click();
  await expect(visitor.board).toBeVisible();
}

export function rowsOf({ page }) {
  return page.getByRole('list', { name: 'Records' }).getByRole('listitem');
}

export function piece({ page }, square) {
  return page.locator(`main .board [data-at="${square}"]`).first();
}

/** The moves of the line that is followed, without the notes between them. */
export function lineOf({ page }) {
  return page.getByRole('region', { name: 'Moves' }).locator('li:not(.annotation)');
}

export function notesOf({ page }) {
  return page.getByRole('region', { name: 'Notes' });
}

export async function comment(visitor, text, save = 'Save') {
  await visitor.press('Comment');
  await visitor.dialog.getByRole('textbox').fill(text);
  await visitor.press(save);
  await expect(visitor.dialog).toBeHidden();
}

export async function downloaded({ page }, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}
