// The board comes first: its share of every window, whatever the table has to say.
import { measure } from './board-size.js';
import { expect, test } from './fixtures.js';
import { PHONE } from './screens.js';

const UPRIGHT = '320x480 360x480 360x520 375x553 360x640 390x664 412x780 470x480 768x1024';
const SIDEWAYS = '480x320 520x360 500x440 844x340 700x620 920x880 1024x698 1200x900 1366x650';
const WINDOWS = `${UPRIGHT} ${SIDEWAYS}`.split(' ');
const CLOCK = { game_seconds: 600, move_seconds: 300, increment_seconds: 0 };

/** Each step leads to a state, known by its words, that is then seen in every window. */
async function expectTheBoardToStay({ page, status }, steps) {
  const places = {};
  for (const [step, said] of steps) {
    await step();
    await expect(status).toContainText(said);
    for (const size of WINDOWS) {
      const [width, height] = size.split('x').map(Number);
      await page.setViewportSize({ width, height });
      const seen = await page.evaluate(measure);
      places[size] ??= seen.place;
      expect.soft(seen, `${said} at ${size}`).toEqual({
        place: places[size],
        isLarge: true,
        isInView: true,
        scrolls: false,
        clocks: 4,
        hidden: [],
      });
    }
    await page.setViewportSize(PHONE.viewport);
  }
}

async function sitDown(arrive, preferences, terms) {
  const visitor = await arrive({ ...PHONE, isNew: true });
  await visitor.page.addInitScript((chosen) => {
    localStorage.setItem('qishe.preferences', JSON.stringify({ version: 1, ...chosen }));
  }, preferences);
  await visitor.startFrom({ seats: ['me', 'me'], clock: CLOCK, ...terms });
  return visitor;
}

test('Xiangqi, through a notice, an offer and the result', async ({ arrive }) => {
  const visitor = await sitDown(arrive, {}, { game: 'xiangqi' });
  await expectTheBoardToStay(visitor, [
    [() => visitor.move('h2e2'), 'Black to move'],
    [() => visitor.attempt('b9d8'), 'leg is blocked'],
    [() => visitor.press('Take back'), 'asks to take back'],
    [() => visitor.press('Decline').then(() => visitor.press('Abort')), 'Game aborted'],
  ]);
});

test('renju in large text, through its opening', async ({ arrive }) => {
  const terms = { game: 'gomoku', rule: 'renju', opening: 'yamaguchi' };
  const visitor = await sitDown(arrive, { largeText: true }, terms);
  const open = async () => {
    for (const move of ['h8', 'h9', 'i9']) {
      await visitor.attempt(move);
      await visitor.move(move);
    }
  };
  await expectTheBoardToStay(visitor, [
    [() => visitor.attempt('h8'), 'Tap again'],
    [() => visitor.press('Cancel').then(open), 'Name the number'],
    [() => visitor.press('Name 2'), 'or swap'],
  ]);
});

test('Othello in the elder mode against the computer, and after a chat', async ({ arrive }) => {
  const terms = { game: 'othello', seats: ['me', { level: 1 }] };
  const visitor = await sitDown(arrive, { elder: true }, terms);
  const chat = () => visitor.press('Chat').then(() => visitor.press('Close'));
  await expectTheBoardToStay(visitor, [
    [() => visitor.attempt('f5').then(() => visitor.move('f5')), 'Your move'],
    [() => chat().then(() => visitor.insist('Resign')), 'Black resigned'],
  ]);
});

test('a laptop lists over ten rows of moves, and cuts no line of the result', async ({
  arrive,
}) => {
  const visitor = await arrive({ viewport: { width: 1366, height: 650 } });
  await visitor.startFrom({ game: 'xiangqi', seats: ['me', 'me'] });
  await visitor.move('h2e2');
  await visitor.move('h9g7');
  await visitor.insist('Resign');
  await expect(visitor.status.getByText('Red resigned')).toBeInViewport({ ratio: 1 });
  const list = await visitor.page
    .getByRole('region', { name: 'Moves' })
    .getByRole('list')
    .boundingBox();
  const row = await visitor.moves.first().boundingBox();
  expect(list.height / row.height).toBeGreaterThan(10);
});
