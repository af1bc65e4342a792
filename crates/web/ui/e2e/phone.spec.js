// A small touch screen, either way round.
import { expect, test } from './fixtures.js';
import { PHONES } from './screens.js';

async function expectEverythingInView({ page, board }) {
  const timers = await page.getByRole('timer').all();
  const buttons = await page.locator('.actions .button, .status .button').all();
  expect(timers).toHaveLength(4);
  for (const part of [board, ...timers, ...buttons]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  const overflow = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });
  expect(overflow).toEqual([0, 0]);
}

for (const [way, phone] of Object.entries(PHONES)) {
  test(`${way}: Xiangqi fits, and nothing moves the board`, async ({ arrive }) => {
    const visitor = await arrive(phone);
    await visitor.start('Xiangqi', 'One screen', ['10 min, 60 s a move']);
    const place = await visitor.board.boundingBox();
    expect(place.height).toBeGreaterThan(340);

    const steps = [
      [() => visitor.move('h2e2'), 'Black to move'],
      [() => visitor.attempt('b9d8'), 'leg is blocked'],
      [() => visitor.offerDraw(), 'offers a draw'],
      [() => visitor.press('Accept'), 'By agreement'],
    ];
    for (const [step, said] of steps) {
      await step();
      await expect(visitor.status).toContainText(said);
      await expectEverythingInView(visitor);
      expect(await visitor.board.boundingBox()).toEqual(place);
    }
  });

  test(`${way}: a tap previews a stone; a second tap or the button places it`, async ({
    arrive,
  }) => {
    const visitor = await arrive(phone);
    await visitor.start('Gomoku', 'One screen', ['10 min, 60 s a move']);
    await visitor.attempt('g7');
    await visitor.attempt('h8');
    await expect(visitor.status).toContainText('Tap again');
    await expectEverythingInView(visitor);
    await visitor.move('h8');
    await visitor.attempt('h9');
    await visitor.press('Place');
    await expect(visitor.moves).toHaveText([/h8/, /h9/]);
  });
}
