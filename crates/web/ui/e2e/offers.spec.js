// Offers, their answers, and the other ways in which a game ends or is left.
import { expect, test } from './fixtures.js';
import { play } from './visitor.js';

test('takeback, pause, draw and rematch, none of which moves the board', async ({ pair }) => {
  const [host, guest] = await pair('Gomoku');
  await play([host, guest], 'h8 h9 i8 i9');
  const place = await guest.board.boundingBox();

  await host.press('Take back');
  await expect(guest.status).toContainText('asks to take back');
  expect(await guest.board.boundingBox()).toEqual(place);
  await guest.press('Accept');
  await expect(host.moves).toHaveCount(2);

  await guest.pressInMenu('Pause');
  await host.press('Accept');
  await expect(guest.status).toContainText('Paused');
  await host.press('Resume');

  await host.offerDraw();
  await guest.press('Decline');
  await expect(host.status).toContainText('The draw was declined');
  await host.offerDraw();
  await expect(host.status).toContainText('You have already asked');
  await guest.offerDraw();
  await host.press('Accept');
  await expect(guest.status).toContainText('A draw');
  expect(await guest.board.boundingBox()).toEqual(place);

  await host.press('Rematch');
  await guest.press('Accept');
  await expect(guest.status).toContainText('Your move');
  await expect(host.page.getByRole('group', { name: 'White' })).toContainText('you');
});

test('restart and void need consent', async ({ pair }) => {
  const [host, guest] = await pair('Othello');
  await play([host, guest], 'f5 d6');
  await host.pressInMenu('Restart');
  await host.press('Restart', host.dialog);
  await guest.press('Accept');
  await expect(host.page.getByText('No moves yet')).toBeVisible();
  await expect(guest.page.getByText('No moves yet')).toBeVisible();

  await guest.pressInMenu('Void the game');
  await guest.press('Void the game', guest.dialog);
  await host.press('Accept');
  await expect(guest.status).toContainText('Game void');
});

test('the computer grants a takeback, a pause and a rematch', async ({ visitor }) => {
  await visitor.start('Othello', 'Play the computer');
  await visitor.move('f5');
  await expect(visitor.moves).toHaveCount(2);
  await visitor.press('Take back');
  await expect(visitor.moves).toHaveCount(0);
  await visitor.pressInMenu('Pause');
  await visitor.press('Resume');
  await visitor.press('Abort');
  await expect(visitor.status).toContainText('Game aborted');
  await visitor.press('Rematch');
  await expect(visitor.moves).toHaveCount(1);
});

test('at one screen the other player answers in place', async ({ visitor }) => {
  await visitor.start('Gomoku', 'One screen');
  await play([visitor], 'h8 h9 i8');
  await visitor.press('Take back');
  await expect(visitor.status).toContainText('Black asks to take back');
  await visitor.press('Accept');
  await expect(visitor.moves).toHaveCount(2);
});

test('at one screen the player who is not to move can offer a draw, and resign', async ({
  visitor,
}) => {
  await visitor.startFrom({ game: 'gomoku', seats: ['me', 'me'] });
  await play([visitor], 'h8 h9');
  const asWhite = async (action, yes) => {
    await visitor.press(action);
    await visitor.dialog.getByRole('radio', { name: 'White' }).check();
    await visitor.press(yes, visitor.dialog);
  };
  await asWhite('Draw', 'Offer a draw');
  await expect(visitor.status).toContainText('White offers a draw');
  await visitor.press('Decline');
  await asWhite('Resign', 'Resign');
  await expect(visitor.status).toContainText('White resigned');
});

test('leaving asks first; the game waits at home, to resume or discard', async ({ visitor }) => {
  const { page } = visitor;
  await visitor.start('Gomoku', 'One screen');
  await play([visitor], 'h8 h9');
  for (const answer of ['Cancel', 'Leave']) {
    await page.evaluate(() => history.back());
    await expect(visitor.dialog).toBeVisible();
    await expect(page).toHaveURL(/\/t\//);
    await visitor.press(answer);
  }
  await visitor.press('1 unfinished ↓');
  await expect(visitor.link('Resume')).toBeInViewport();

  await page.getByRole('link', { name: 'Resume' }).click();
  await expect(visitor.moves).toHaveCount(2);
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await visitor.press('Leave');
  await visitor.insist('Discard');
  await expect(page.getByText('waits for you here')).toBeVisible();
});

test('a typed limit on a move runs out, and the flag falls', async ({ visitor }) => {
  await visitor.start('Othello', 'One screen', [
    ['Game time (min)', 5],
    ['Move time (s)', 3],
  ]);
  await play([visitor, visitor], 'f5 d6');
  await expect(visitor.status).toContainText('Black ran out of time · 64–0');
  const black = visitor.page.getByRole('group', { name: 'Black' });
  await expect(black.getByRole('timer', { name: 'Move' })).toContainText('0:00');
  // The first move took less than the limit, and the second all of it.
  await expect(black.getByRole('timer', { name: 'Game' })).toContainText(/4:5[4-7]/);
});

for (const [typed, clock] of [
  [[['Move time (s)', 30]], { game_seconds: 600, move_seconds: 30 }],
  [[['Game time (min)', 1.5]], { game_seconds: 90, move_seconds: 60 }],
  [
    [
      ['Game time (s)', 90],
      ['Game time (min)', 0],
    ],
    { game_seconds: 90, move_seconds: 60 },
  ],
]) {
  test(`typed over a preset, ${typed.flat().join(' ')} means what it says`, async ({ visitor }) => {
    await visitor.start('Othello', 'One screen', ['10 min, 60 s a move', ...typed]);
    expect((await visitor.snapshot()).clock).toMatchObject(clock);
  });
}
