// The hall: its tables, pairing and challenges.
import { inspect } from './axe.js';
import { expect, meet, test } from './regular.js';
import { PHONE } from './screens.js';
import { play } from './visitor.js';

test('two meet at a numbered table, and a third sees it all and walks up', async ({ comeIn }) => {
  const [host, guest, watcher] = [
    await comeIn('Host'),
    await comeIn('Visitor'),
    await comeIn(null, { colorScheme: 'dark' }),
  ];
  const seen = watcher.table(7);
  await host.lay(7, 'Black');
  await expect(host.page.getByRole('heading', { level: 1 })).toHaveText('Xiangqi · Table 7');
  await expect(seen.getByRole('group', { name: 'Black' })).toContainText('Host');

  await guest.join(7, 'Red');
  await guest.press('Stand up');
  await expect(watcher.button('Sit: Red', seen)).toBeVisible();
  await guest.page.getByRole('link', { name: 'To the hall' }).click();
  await meet(host, guest, 7, 'Red');
  await guest.move('h2e2');
  await expect(seen).toContainText('1 move');
  await inspect(seen);

  await seen.getByRole('link', { name: 'Watch' }).click();
  await expect(host.page.getByText('1 watching')).toBeVisible();
  await host.attempt('h9');
  for (const other of [guest, watcher]) await expect(other.page.locator('.piece.up')).toBeVisible();
  await host.point('g7');
  await expect(watcher.moves).toHaveCount(2);
  await expect(watcher.page.locator('.piece.up')).toHaveCount(0);

  await watcher.page.goto('/');
  await expect(watcher.page.getByRole('region', { name: 'Xiangqi' })).toContainText('1 playing');
});

test('a table that is taken meanwhile leads to another; a private one takes none', async ({
  comeIn,
}) => {
  const [slow, quick] = [await comeIn(), await comeIn()];
  await quick.start('Xiangqi', 'Invite a friend');
  await quick.enterHall();
  await slow.press('Sit: Red', slow.table(2));
  await expect(slow.page.getByRole('switch', { name: /Rated game.*Members only/ })).toBeDisabled();
  await quick.lay(2, 'Red');
  await slow.press('Sit down');
  await expect(slow.dialog).toContainText('just taken');
  await slow.press('Take another table');
  await expect(slow.page.getByRole('heading', { level: 1 })).toHaveText('Xiangqi · Table 1');
});

test('quick pairing seats two who want the same, and the result moves ratings', async ({
  comeIn,
}) => {
  const players = [await comeIn('One'), await comeIn('Two')];
  for (const player of players) {
    await player.tab('Othello').click();
    await player.press('Quick game');
    await player.page.getByRole('switch', { name: 'Rated game' }).check();
    await player.page.getByRole('radio', { name: '3 min + 2 s' }).check();
    await player.press('Find an opponent');
    await expect(player.page.getByRole('group', { name: /Black|White/ })).toHaveCount(2);
  }
  await expect(players[0].button('Abort')).toBeVisible();
  await expect(players[0].button('Take back')).toHaveCount(0);
  expect((await players[0].snapshot()).clock).toMatchObject({
    game_seconds: 180,
    increment_seconds: 2,
  });
  if ((await players[0].snapshot()).you[0] === 1) players.reverse();
  await play(players, 'f5 d6');
  await players[0].insist('Resign');
  await expect(players[1].page.getByRole('group', { name: 'White' })).toContainText(/\+\d+/);
  await expect(players[1].page.getByRole('group', { name: 'Black' })).toContainText(/−\d+/);
  await inspect(players[1].log);
});

test('a challenge finds its person on any page, and does not move their board', async ({
  comeIn,
}) => {
  const [caller, called] = [await comeIn('Caller'), await comeIn('Called', PHONE)];
  const call = async () => {
    await caller.approach('Called', 'Gomoku');
    await caller.press('Challenge');
    await expect(called.challenge).toContainText('Caller challenges you');
  };
  await called.page.goto('/about');
  await call();
  await expect(caller.page.getByText('Waiting for Called')).toBeVisible();
  await inspect(called.challenge);
  await called.press('Decline');
  await expect(caller.status).toContainText('declined');
  await expect(called.challenge).toHaveCount(0);

  await called.start('Xiangqi', 'One screen');
  const board = await called.board.boundingBox();
  await caller.enterHall();
  await call();
  const notice = await called.challenge.boundingBox();
  expect(await called.board.boundingBox()).toEqual(board);
  expect(notice.y + notice.height).toBeLessThan(board.y);
  for (const button of ['View', 'Accept', 'Leave']) await called.press(button);
  await caller.move('h8');
  await expect(called.status).toContainText('Your move');
});

test('on a short phone a challenge leaves the table’s buttons free', async ({ comeIn }) => {
  const short = { ...PHONE, viewport: { width: 360, height: 520 } };
  const [caller, called] = [await comeIn('Caller'), await comeIn('Called', short)];
  await called.start('Xiangqi', 'One screen');
  await caller.approach('Called', 'Gomoku');
  await caller.press('Challenge');
  const notice = called.button('Caller challenges you');
  await inspect(notice);
  const buttons = await called.page.locator('.actions button:enabled').all();
  expect(buttons.length).toBeGreaterThan(1);
  for (const button of buttons) await button.click({ trial: true });
  await notice.click();
  await called.press('Decline');
  await expect(caller.status).toContainText('declined');
});

test('someone who wanders off from their table is called back, even after a reload', async ({
  comeIn,
}) => {
  const [host, guest] = [await comeIn('Host'), await comeIn('Visitor')];
  await host.lay(3, 'Red');
  await host.page.getByRole('link', { name: 'Learn' }).click();
  await guest.join(3, 'Black');
  await host.page.reload();
  const call = host.page.getByRole('region', { name: 'Visitor is at your table' });
  await call.getByRole('link', { name: 'Return' }).click();
  await expect(host.button('Ready')).toBeVisible();
  await expect(call).toHaveCount(0);
});
