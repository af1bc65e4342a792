// Review, trying again, the analysis board and hints.
import { inspect } from './axe.js';
import { expect, test } from './fixtures.js';
import { PHONE } from './screens.js';
import { downloaded, lineOf } from './shelf.js';
import { play } from './visitor.js';

/** In each the last move but one throws the game away. */
const LOST_GAMES = [
  {
    game: 'Xiangqi',
    moves: 'b2e2 b7e7 e2e6 e7e3 h2h4 a6a5 h4e4',
    why: 'Ignores the threat of mate. Allows mate in 1.',
  },
  { game: 'Gomoku', moves: 'h8 g8 i8 g9 j8 g7 k8 h9 l8', why: 'Allows five in a row.' },
  { game: 'Othello', moves: 'e6 f4 e3 f6 g5 d6 e7 f5 c5', why: 'Allows a wipe-out in 1.' },
];

const panelOf = ({ page }) => page.getByRole('tabpanel');
const tab = ({ page }, name) => page.getByRole('tab', { name });

for (const { game, moves, why } of LOST_GAMES) {
  test(`a lost game of ${game} is reviewed, and its blunder solved`, async ({ visitor }) => {
    const { page } = visitor;
    const blunder = moves.split(' ').at(-2);
    await visitor.start(game, 'One screen');
    await play([visitor], moves);
    await visitor.link('Review').click();
    await expect(visitor.button('Export with comments')).toBeVisible({ timeout: 60_000 });
    await expect(panelOf(visitor)).toContainText(/Accuracy of Black: \d+%/);
    await expect(lineOf(visitor).nth(-2)).toContainText('??');
    await lineOf(visitor).nth(-2).click();
    await expect(panelOf(visitor).getByRole('status')).toContainText(why);
    const better = await page.locator('[data-advice]').getAttribute('data-advice');
    if (game === 'Xiangqi') {
      await inspect(panelOf(visitor));
      await visitor.press('Export with comments');
      const file = await downloaded(visitor, visitor.dialog.getByRole('link').first());
      expect(file.toString()).toContain(`Blunder. ${why}`);
      await page.keyboard.press('Escape');
    }

    await visitor.press('Try again');
    await expect(page.getByText('was played. Find a better move.')).toBeVisible();
    await visitor.attempt(blunder);
    await visitor.press('Try once more');
    await visitor.attempt(better);
    await expect(page.getByRole('heading', { name: 'Solved' })).toBeVisible();
    await visitor.goTo('Study');
    await visitor.link('Solved (1)').click();
    await expect(page.getByRole('list', { name: 'My mistakes' }).getByRole('link')).toHaveCount(1);
  });
}

test('the analysis board shows each game’s proofs, and keeps its moves', async ({ arrive }) => {
  const visitor = await arrive(PHONE);
  const { page } = visitor;
  const open = (position) => page.goto(`/analysis?${new URLSearchParams({ position })}`);

  await open('--OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXX-OOOOOOXXOXX-O-XO--XXXXX X');
  await expect(panelOf(visitor)).toContainText('Black wins by 32');
  await expect(page.locator('[data-score=g7]')).toHaveText('+32');

  await open('15:e8,f8,g8,h9,h10:d8,a1,a3,o15,o13:b');
  await expect(panelOf(visitor)).toContainText('Black wins in 3');
  await expect(page.locator('[data-forced]')).toHaveText(['1', '2', '3', '4', '5']);

  await open('4k4/9/9/9/9/9/9/9/R8/1R1K5 w');
  await expect(panelOf(visitor)).toContainText('Red mates in 2');
  await expect(page.locator('[data-advice]')).toHaveCount(3);
  const lines = panelOf(visitor).getByRole('listitem');
  await expect(lines.last()).toBeInViewport({ ratio: 0.9 });
  await inspect(lines.last());
  await lines.first().click();
  await expect(page).toHaveURL(/moves=\w{4}$/);
  await page.reload();
  await expect(panelOf(visitor)).toContainText('Red mates in 1');

  await tab(visitor, 'Review').click();
  await visitor.press('Save and review');
  await expect(panelOf(visitor)).toContainText('Accuracy of Red: 100%');
  await expect(page).toHaveURL(/\/r\/\w+\?ply=1&at=\w+#review$/);
});

test('analysis shows the threat and more lines, and goes on until it is stopped', async ({
  visitor,
}) => {
  const { page } = visitor;
  const lines = panelOf(visitor).getByRole('listitem');
  await page.goto(`/analysis?${new URLSearchParams({ position: '15:e8,f8,g8:a1,a3:w' })}`);
  await visitor.press('Threat');
  await expect(panelOf(visitor)).toContainText('After a pass: Black wins in 2');
  await visitor.point('h8');
  await expect(visitor.button('Threat')).toHaveAttribute('aria-pressed', 'false');

  // A search that has proved its result ends by itself.
  await page.goto('/analysis?game=xiangqi');
  await page.getByRole('combobox', { name: 'Lines' }).selectOption('5 lines');
  await expect(lines).toHaveCount(5);
  await visitor.press('Go on');
  await expect(panelOf(visitor)).toContainText('nodes/s');
  await visitor.press('Stop');
  await expect(visitor.button('Go on')).toBeVisible();
  await expect(lines).toHaveCount(5);
  await inspect(lines.last());
});

test('the computer’s opponent gets a hint, and a person’s gets no analysis', async ({ pair }) => {
  const [host] = await pair('Gomoku', [], { tolerate: /403/ });
  const { page } = host;
  await expect(host.button('Hint')).toHaveCount(0);
  const tabBeside = await page.context().newPage();
  await tabBeside.goto('/analysis?position=15:e8,f8,g8,h8:a1,a3,a5,a7:b');
  await expect(tabBeside.getByRole('alert')).toContainText('You are playing someone');
  await host.press('Abort');
  await expect(host.button('Abort')).toBeHidden();
  await tabBeside.getByRole('button', { name: 'Try again' }).click();
  await expect(tabBeside.getByRole('tabpanel')).toContainText('Black wins in 1');

  const position = '4k4/R8/9/9/9/8r/8r/9/4A4/1R1K1A3 w';
  await host.startFrom({ game: 'xiangqi', position, seats: ['me', { level: 1 }] });
  await host.press('Hint');
  await host.move(await page.locator('[data-advice]').getAttribute('data-advice'));
  await expect(host.status).toContainText('You win');
  await expect(page.locator('[data-advice]')).toHaveCount(0);
});

test('a review keeps the player’s own side at the bottom', async ({ visitor }) => {
  await visitor.startFrom({ game: 'xiangqi', seats: [{ level: 1 }, 'me'] });
  await expect(visitor.moves).toHaveCount(1);
  await visitor.move((await visitor.snapshot()).legal[0].move);
  await visitor.insist('Resign');
  await visitor.link('Review').click();
  await expect(visitor.page).toHaveURL(/\?flipped=1#review$/);
});

const barOf = ({ page }) => page.getByRole('img', { name: / · draw \d+% · / });

test('an ending from the tables is exact, and a deep review of it is kept', async ({ visitor }) => {
  const { page } = visitor;
  const position = '4k4/9/3a5/5N3/9/9/9/9/9/3K5 w';
  await page.goto(`/analysis?${new URLSearchParams({ position })}`);
  await expect(panelOf(visitor)).toContainText(/Red wins with perfect play|Red mates in/);
  await expect(barOf(visitor)).toHaveAccessibleName('Red 100% · draw 0% · Black 0%');
  await visitor.move('f6e8');
  await expect(panelOf(visitor)).toContainText(/A draw with perfect play\s*Exact/);

  await tab(visitor, 'Review').click();
  await visitor.press('Save and review');
  await expect(panelOf(visitor)).toContainText('With perfect play it is now a draw.');
  await expect(panelOf(visitor)).toContainText(/Quick review by Qishe, network \w{12}/);
  await visitor.press('Deep review');
  await expect(visitor.button('Export with comments')).toBeVisible({ timeout: 60_000 });
  await expect(page).toHaveURL((url) => url.pathname !== '/analysis' && url.hash === '#review');
  await page.reload();
  await expect(panelOf(visitor)).toContainText('Deep review by Qishe');
  await expect(visitor.button('Deep review')).toHaveCount(0);
  await inspect(panelOf(visitor));
});

test('watchers of computers and of a finished game have a bar, and players none', async ({
  visitor,
  arrive,
}) => {
  const stranger = await arrive(PHONE);
  await visitor.startFrom({ game: 'gomoku', seats: [{ level: 1 }, { level: 1 }], pace_ms: 2000 });
  await stranger.page.goto(visitor.page.url());
  for (const watcher of [visitor, stranger]) await expect(barOf(watcher)).toBeVisible();
  expect(await stranger.page.context().cookies()).toEqual([]);

  await visitor.startFrom({ game: 'gomoku', seats: ['me', 'me'] });
  await stranger.page.goto(visitor.page.url());
  await play([visitor], 'h8 a1 i8 a2 j8 a3 k8 a4');
  await expect(stranger.moves).toHaveCount(8);
  await expect(barOf(stranger)).toHaveCount(0);
  await visitor.move('l8');
  await expect(barOf(stranger)).toHaveAccessibleName('Black 100% · draw 0% · White 0%');
  await expect(barOf(visitor)).toHaveCount(0);
});

test('full strength takes the time that it is given, and is remembered', async ({ visitor }) => {
  const { page } = visitor;
  await page.goto('/');
  await visitor.press('Play the computer', page.getByRole('region', { name: 'Othello' }));
  await page.getByRole('switch', { name: 'Full strength' }).check();
  await page.getByRole('radio', { name: '1 s', exact: true }).check();
  await visitor.press('Start');
  await expect(page.getByText('Computer · full strength')).toBeVisible();
  await expect(page.getByText(/1 s a move/)).toBeVisible();
  await visitor.move((await visitor.snapshot()).legal[0].move);
  await expect(visitor.moves).toHaveCount(2);
  await visitor.start('Othello', 'Play the computer');
  expect((await visitor.snapshot()).seats[1]).toMatchObject({ level: 11, seconds: 1 });
});
