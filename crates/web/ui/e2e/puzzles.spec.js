// Puzzles, the ways to play them, one's own, and lessons.
import { inspect } from './axe.js';
import { expect, test } from './fixtures.js';
import { PHONE } from './screens.js';
import { opened, saying, shipped, solve } from './shipped.js';
import { secondTab } from './visitor.js';

const RACE = '3k5/9/9/9/9/8R/9/r8/2p2p3/4K4 w';

for (const game of ['Xiangqi', 'Gomoku', 'Othello']) {
  test(`a stranger solves a puzzle of ${game}, gains by it, and gets another`, async ({
    visitor,
  }) => {
    const { page } = visitor;
    await page.goto('/puzzles');
    await visitor.link(game).click();
    await inspect(visitor.link('Solve'));
    await visitor.link('Solve').click();
    const puzzle = await opened(visitor);
    await solve(visitor, puzzle);
    await expect(saying(visitor)).toContainText('Solved!');
    await page.reload();
    await expect(page.getByTitle('Puzzle rating')).toContainText(/\+\d+/);
    await inspect(visitor.link('Next'));
    await visitor.link('Next').click();
    await expect(saying(visitor)).toContainText('to move');
    expect((await opened(visitor)).id).not.toBe(puzzle.id);
  });
}

test('a position becomes a puzzle, whose link a friend fails and then solves on a phone', async ({
  visitor,
  arrive,
}) => {
  await visitor.page.goto(`/editor?${new URLSearchParams({ position: RACE, rule: 'wxf' })}`);
  await visitor.press('Make a puzzle');
  await visitor.submit('Make a puzzle', { 'Title (optional)': '<i>Race</i>' }, visitor.dialog);
  const link = await visitor.dialog.getByLabel('Link').inputValue();

  const friend = await arrive(PHONE);
  await friend.page.goto(link);
  await expect(friend.page.getByRole('heading')).toHaveText('<i>Race</i>');
  const box = await friend.board.boundingBox();
  await friend.attempt('i4i5');
  await expect(saying(friend)).toContainText('you would lose');
  expect(await friend.board.boundingBox()).toEqual(box);
  await inspect(friend.button('Try again'));

  const tab = await secondTab(friend);
  await tab.page.goto(link);
  await tab.attempt('i4d4');
  await expect(saying(tab)).toContainText('Solved in the end');
  await friend.press('Show the answer');
  await expect(saying(friend)).toContainText('Solved in the end');
});

test('a child is told how to move, keeps a piece that is tapped twice, and is told to tap a stone again', async ({
  arrive,
}) => {
  const child = await arrive(PHONE);
  await child.page.goto('/learn/gomoku/stones');
  await child.attempt('e5');
  await expect(child.page.getByText('Tap again to place the stone.')).toBeVisible();

  await child.page.goto('/learn/xiangqi/chariot');
  await expect(saying(child)).toContainText('Tap the piece');
  await child.board.locator('[data-square=a0]').dblclick();
  await child.point('a5');
  await expect(child.page.locator('[data-at=a5][data-holds=R]')).toBeAttached();
});

test('hints come in steps, and a stage that was shown must be done again', async ({ visitor }) => {
  const { page } = visitor;
  await page.goto('/puzzles/in/xiangqi');
  await inspect(visitor.link('Begin'));
  await visitor.link('Begin').click();
  const puzzle = await opened(visitor);
  if (puzzle.themes.length > 1) {
    await visitor.press('Hint');
    await expect(saying(visitor)).toContainText('Hint: ');
  }
  await visitor.press('Hint');
  await expect(page.locator('[data-pointer]')).toHaveAttribute(
    'data-pointer',
    puzzle.line[0].slice(0, 2),
  );
  await visitor.press('Show the answer');
  await expect(saying(visitor)).toContainText('That is the answer');
  await expect(visitor.link('Next')).toBeHidden();
  await visitor.press('Once more');
  await solve(visitor, puzzle);
  await expect(visitor.link('Next')).toHaveAttribute('href', /^\/p\//);
  await visitor.link('Next').click();
  await expect(page.getByRole('heading')).toHaveText('Stage 2');
});

test('a run goes on after a reload, with its score and its clock', async ({ visitor }) => {
  const { page } = visitor;
  await page.goto('/run/xiangqi');
  await visitor.press('Begin');
  await expect(page.getByRole('timer')).toBeVisible();
  const { puzzle } = await visitor.ask('/app/puzzles/run?game=xiangqi');
  await solve(
    visitor,
    shipped.find(({ id }) => id === puzzle.id),
  );
  await expect(page.getByText('1 solved')).toBeVisible();
  await page.reload();
  await inspect(page.getByText('1 solved'));
  await expect(page.getByRole('timer')).toHaveText(/^2:\d\d$/);
});

test('the home page has the puzzles of the day', async ({ visitor }) => {
  await visitor.page.goto('/');
  await visitor.page.locator('.daily').scrollIntoViewIfNeeded();
  const links = visitor.page.getByRole('region', { name: 'Puzzle of the day' }).getByRole('link');
  await expect(links).toHaveCount(3);
  await links.last().click();
  expect((await opened(visitor)).game).toBe('othello');
});

test('a problem book is proved while its page is open', async ({ visitor }) => {
  const { page } = visitor;
  await page.goto('/puzzles/xiangqi');
  await visitor.press('Import a problem book');
  const buffer = Buffer.from(`[Title "Race"]\n[FEN "${RACE}"]\n\n*\n`);
  await page
    .locator('input[multiple]')
    .setInputFiles({ name: 'book.pgn', mimeType: 'text/plain', buffer });
  await visitor.press('Make a puzzle set');
  await inspect(visitor.link('No. 1 Race'));
  await visitor.insist('Delete');
  await expect(visitor.link('Solve')).toBeVisible();
  await expect(page.getByText('book.pgn')).toBeHidden();
});

test('a child moves a chariot to its star, is told a rule, and goes on where they left off', async ({
  arrive,
}) => {
  const child = await arrive(PHONE);
  const { page } = child;
  await page.goto('/learn/xiangqi');
  await inspect(page.getByRole('link', { name: /^Begin/ }));
  await page.getByRole('link', { name: /^Begin/ }).click();
  await child.attempt('a0i9');
  await expect(saying(child)).toContainText(/does not move/);
  await child.attempt('a0a5');
  await expect(page.locator('[data-star]')).toHaveCount(1);
  await child.attempt('a5e5');
  await expect(saying(child)).toContainText('Well done!');
  await inspect(child.button('Next'));
  await page.reload();
  await expect(page.getByRole('img', { name: 'Exercise 2' })).toBeVisible();
});
