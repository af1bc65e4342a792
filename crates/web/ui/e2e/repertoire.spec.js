// Keeping a repertoire, drilling it, and seeing where a game left it.
import { inspect } from './axe.js';
import { expect, test } from './fixtures.js';
import { PHONE } from './screens.js';
import { play } from './visitor.js';

const linesOf = ({ page }) => page.getByRole('region', { name: 'Lines' });
const moveIn = (visitor, name) => linesOf(visitor).getByRole('button', { name });
const sayingOf = ({ page }) => page.locator('.saying');

async function add(visitor, side, lines, game = 'xiangqi') {
  for (const moves of lines) {
    const line = { game, moves: moves.split(' ') };
    await visitor.ask('/app/repertoire/edit', { line, side, action: 'add' });
  }
}

async function prepare(visitor, ...repertoire) {
  await visitor.knock();
  await visitor.ask('/api/v1/guests', {});
  await add(visitor, ...repertoire);
}

test('a stranger is told how to add a line, and is not made a guest', async ({ visitor }) => {
  for (const path of ['/repertoire', '/drill/renju?side=second']) {
    await visitor.page.goto(path);
    await expect(visitor.page.getByText('press “Add to repertoire”')).toBeVisible();
  }
  await expect(visitor.link('Analysis board')).toHaveAttribute('href', /gomoku&rule=renju/);
  expect((await visitor.ask('/app/me')).user).toBeNull();
});

test('lines are read on a phone, and removed from a move on', async ({ arrive }) => {
  const visitor = await arrive(PHONE);
  const { page } = visitor;
  await prepare(visitor, 'first', ['h2e2 h9g7 h0g2', 'h2e2 h7e7 h0g2 h9g7 i0h0']);
  await page.goto('/study');
  await visitor.link('Open my repertoire 4 due').click();
  await inspect(linesOf(visitor).getByText('Central Cannon', { exact: true }));

  await moveIn(visitor, /^1… C[28]=5/).click();
  await expect(page).toHaveURL(/moves=\w{4}_\w{4}$/);
  await page.reload();
  await expect(visitor.link('Add moves')).toHaveAttribute('href', /moves=\w{4}_\w{4}#explorer/);
  await visitor.press('Remove from here');
  await expect(visitor.dialog).toContainText('the 3 moves after it');
  await visitor.press('Remove');
  await expect(moveIn(visitor, /./)).toHaveCount(3);
  await expect(page.getByRole('link', { name: /Xiangqi · Red/ })).toContainText('2 positions');
});

test('a drill has a wrong move put right, and ends with the gaps', async ({ arrive }) => {
  const visitor = await arrive(PHONE);
  await prepare(visitor, 'first', ['h2e2 h7e7 h0g2']);
  await visitor.page.goto('/repertoire');
  await visitor.link('Drill').click();
  await visitor.attempt('g3g4');
  await expect(sayingOf(visitor)).toContainText(/Play C[28]=5/);
  await visitor.attempt('h2e2');
  await visitor.attempt('h0g2');
  await inspect(sayingOf(visitor).getByText('Nothing more is due'));
  await visitor.page.getByRole('button', { name: /^Gaps/ }).click();
  await expect(visitor.link('1… H8+7')).toHaveAttribute('href', /moves=h2e2_h9g7#explorer/);
});

test('a move that was asked for is shown, and the line goes on from it', async ({ arrive }) => {
  const visitor = await arrive(PHONE);
  await prepare(visitor, 'first', ['h2e2 h7e7 h0g2']);
  await visitor.page.goto('/drill/xiangqi?side=first');
  await visitor.press('Show me');
  await expect(sayingOf(visitor)).toContainText(/Your repertoire’s move\s*Play C[28]=5/);
  await visitor.page.getByRole('button', { name: /^Play C/ }).click();
  await expect(sayingOf(visitor)).toContainText('Play your repertoire’s move.');
});

test('of two moves, a drill asks for the one that leads to something due', async ({ visitor }) => {
  await prepare(visitor, 'first', ['h2e2 h9g7 h0g2', 'g3g4 h9g7 h0g2']);
  await visitor.page.goto('/drill/xiangqi?side=first');
  await expect(sayingOf(visitor)).toContainText('Play your repertoire’s move.');
  await visitor.attempt('h2e2');
  await visitor.attempt('h0g2');
  await visitor.press('Next line');
  await expect(sayingOf(visitor)).toContainText(/Play your other move here, not C[28]=5/);
  await visitor.press('Show me');
  await expect(sayingOf(visitor)).toContainText(/Play P[37]\+1/);
  await expect(sayingOf(visitor)).not.toContainText('=5');
});

test('a move whose answer is lost is taken back, and can be made again', async ({ arrive }) => {
  const visitor = await arrive({ tolerate: /ERR_FAILED/ });
  const { page } = visitor;
  await prepare(visitor, 'first', ['f5 d6 c3', 'f5 f6 e6'], 'othello');
  await page.goto('/drill/othello?side=first');
  await expect(visitor.board).toBeVisible();
  const lose = async (route) => {
    await visitor.ask('/app/repertoire/drill?directly', route.request().postDataJSON());
    await route.abort();
  };
  await page.route('**/app/repertoire/drill', lose, { times: 1 });
  await visitor.attempt('f5');
  await expect(sayingOf(visitor).locator('.trouble')).toBeVisible();
  await visitor.attempt('f5');
  const reply = page.getByText(/^White [df]6$/);
  await visitor.attempt((await reply.textContent()).endsWith('d6') ? 'c3' : 'e6');
  await expect(sayingOf(visitor)).toContainText('1 position still due.');
  await visitor.press('Next line');
  await expect(sayingOf(visitor)).toContainText('Your move');
});

test('after a game its table says who left the repertoire, and the board stays put', async ({
  arrive,
}) => {
  const host = await arrive(PHONE);
  await prepare(host, 'first', ['h2e2 h9g7 h0g2']);
  await host.start('Xiangqi', 'Invite a friend');
  const guest = await arrive();
  await guest.page.goto(host.page.url());
  await guest.press('Join');
  await play([host, guest], 'h2e2 h9g7 g3g4');
  const before = await host.board.boundingBox();
  await guest.insist('Resign');
  await host.press('Repertoire');
  await expect(host.dialog).toContainText('you left it at move 2, where it has H2+3.');
  await host.press('Show where', host.dialog);
  await expect(host.moves.nth(1).getByRole('button')).toHaveAttribute('aria-current', 'step');
  expect(await host.board.boundingBox()).toEqual(before);
  await host.press('Repertoire');
  await host.link('Your repertoire as Red:', host.dialog).click();
  await expect(host.page).toHaveURL(/repertoire\?pool=xiangqi&side=first$/);
  await expect(moveIn(host, /^2\. H[28]\+[37]/)).toBeVisible();
});
