// Records, the engine's help, puzzles and lessons.
import { writeFileSync } from 'node:fs';
import { By, Key } from 'selenium-webdriver';
import { annotatedGame } from '../shelf.js';
import { shipped, solve } from '../shipped.js';
import { expect, test } from './fixtures.js';
import { MOVES } from './person.js';

const PANEL = '[role=tabpanel]';

test('a file is imported, replayed and exported', async ({ person }, testInfo) => {
  const file = testInfo.outputPath('game.pgn');
  writeFileSync(file, annotatedGame());
  await person.goto('/records');
  await person.press('Import');
  await person.find('button', 'Choose files');
  await person.driver.findElement(By.css('input[type=file]')).sendKeys(file);
  await person.press('Open the record');
  await person.press('Next move');
  await person.sees('The <b>central</b> cannon', '[aria-label=Notes]');
  await person.driver.actions().sendKeys(Key.ARROW_RIGHT).perform();
  await person.sees('H8', '[aria-current=step]');

  // WebKit would ask where to save the file, in a window that no driver reaches.
  await person.press('Export');
  const { element } = await person.find('a[download]', 'Download PGN, Chinese notation');
  const exported = await person.run(async ({ href }) => (await fetch(href)).text(), element);
  expect(exported).toContain('炮二平五');
});

test('analysis finds a mate, and a review the blunder', async ({ person }) => {
  const position = '4k4/9/9/9/9/9/9/9/R8/1R1K5 w';
  await person.goto(`/analysis?${new URLSearchParams({ position })}`);
  await person.sees('Red mates in 2', PANEL);

  await person.goto('/');
  await person.begin('Gomoku', 'One screen');
  for (const [made, move] of 'h8 g8 i8 g9 j8 g7 k8 h9 l8'.split(' ').entries()) {
    await person.attempt(move);
    await person.texts(MOVES).toHaveLength(made + 1);
  }
  await person.press('Review');
  await person.sees(/Accuracy of Black: \d+%/, PANEL);
  await person.sees(/h9.*\?\?/, MOVES);
});

test('a puzzle is solved, and a lesson’s first exercise done', async ({ person }) => {
  const puzzle = shipped.find(({ game, line }) => game === 'xiangqi' && line.length === 3);
  await person.goto(`/p/${puzzle.id}`);
  await solve(person, puzzle);
  await person.sees('Solved!', '.saying');

  await person.goto('/learn/xiangqi');
  await person.click('main a.primary');
  await person.attempt('a0a5');
  await person.texts('[data-star]').toHaveLength(1);
  await person.attempt('a5e5');
  await person.sees('Well done!', '.saying');
});
