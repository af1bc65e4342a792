// A double tap counts once, whatever has come to lie under the finger.
import { expect, test } from './fixtures.js';
import { PHONE } from './screens.js';
import { play } from './visitor.js';

/** With the page's timers stopped, the gap between two taps is short however slow the machine. */
async function tapTwice(visitor, target, between) {
  const { clock } = visitor.page;
  const spot = await visitor.aimAt(target);
  await clock.pauseAt((await visitor.page.evaluate(() => Date.now())) + 1_000);
  await visitor.tap(spot);
  await between();
  await visitor.tap(spot);
  await clock.resume();
}

async function arriveWithClock(arrive, options) {
  const visitor = await arrive({ ...options, isNew: true });
  await visitor.page.clock.install();
  return visitor;
}

for (const [hand, screen] of Object.entries({ finger: PHONE, mouse: {} })) {
  test(`by ${hand}, a dialog stays open and a takeback is one takeback`, async ({ arrive }) => {
    const visitor = await arriveWithClock(arrive, screen);
    await visitor.start('Xiangqi', 'Play the computer');
    for (const [index, move] of ['i0i1', 'a0a1'].entries()) {
      await visitor.move(move);
      await expect(visitor.moves).toHaveCount(2 * index + 2);
    }
    await tapTwice(visitor, visitor.button('More'), () => expect(visitor.dialog).toBeVisible());
    await visitor.press('Close');

    await tapTwice(visitor, visitor.button('Take back'), () =>
      expect(visitor.moves).toHaveCount(2),
    );
    // The answer to this follows that to any second takeback.
    await visitor.pressInMenu('Pause');
    await expect(visitor.status).toContainText('Paused');
    await expect(visitor.moves).toHaveCount(2);
  });
}

test('a preview hides no claim and can be cancelled, and Place twice claims nothing', async ({
  arrive,
}) => {
  const visitor = await arriveWithClock(arrive, PHONE);
  const seats = ['me', 'me'];
  const position = '15:f8,g8,h6,h7:a1,a3,a5,a7:b';
  await visitor.startFrom({ game: 'gomoku', rule: 'renju', fouls: 'claim', position, seats });
  await visitor.attempt('h8');
  const claim = visitor.button('Claim a foul');
  await tapTwice(visitor, visitor.button('Place'), () => expect(claim).toBeVisible());

  await visitor.attempt('c12');
  await expect(visitor.button('Place')).toBeInViewport({ ratio: 1 });
  await expect(claim).toBeInViewport({ ratio: 1 });
  await visitor.press('Cancel');
  await expect(visitor.page.locator('[data-preview]')).toHaveCount(0);
  await expect(visitor.status).toContainText('White to move');
  await claim.click();
  await expect(visitor.status).toContainText('White wins');
});

test('Draw asks first, and stepping through the moves takes every tap', async ({ arrive }) => {
  const visitor = await arriveWithClock(arrive);
  await visitor.start('Othello', 'Play the computer');
  await play([visitor], 'f5');
  await expect(visitor.moves).toHaveCount(2);
  await tapTwice(visitor, visitor.button('Draw'), () => expect(visitor.dialog).toBeVisible());
  await visitor.press('Cancel');
  expect(await visitor.snapshot()).toMatchObject({ status: 'playing', offer: null });

  const previous = visitor.button('Previous move');
  await tapTwice(visitor, previous, () => expect(visitor.status).toContainText('earlier'));
  await expect(previous).toBeDisabled();
});

test('a double click on the last fifth move offered does not pick it too', async ({ arrive }) => {
  const visitor = await arriveWithClock(arrive);
  await visitor.startFrom({ game: 'gomoku', rule: 'renju', opening: 'rif', seats: ['me', 'me'] });
  await play([visitor], 'h8 h9 i9');
  await visitor.press('Keep White');
  await visitor.move('g7');
  const phase = async () => (await visitor.snapshot()).phase;
  await visitor.attempt('j10');
  await expect.poll(phase).toMatchObject({ kind: 'offer_fifths', left: 1 });
  const point = visitor.board.locator('[data-square=k5]');
  await tapTwice(visitor, point, () => expect(visitor.status).toContainText('White to move'));
  await visitor.move('j10');
  await expect(visitor.moves.nth(4)).toContainText('j10');
});
