// The elder mode: one press away, with fewer choices, a confirming tap and a voice.
import { inspect } from './axe.js';
import { expect, test } from './fixtures.js';
import { PHONE } from './screens.js';

/** Gives the browser a voice of its own and one on the network, and notes what each is to say. */
function lendVoices() {
  const voices = [false, true].map((localService) => ({ lang: 'en-GB', localService }));
  window.spoken = [];
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = ({ text, voice }) =>
    text && window.spoken.push([text, voice.localService]);
}

test('an elder is asked little, confirms each move, and hears it', async ({ arrive }) => {
  const visitor = await arrive({ ...PHONE, viewport: { width: 320, height: 640 } });
  const { page } = visitor;
  await page.addInitScript(lendVoices);
  await page.goto('/');
  await visitor.press('Elder mode');
  await expect(page.getByRole('navigation').getByRole('link')).toHaveCount(4);
  await inspect(visitor.button('Elder mode'));
  await page.reload();
  await visitor.press('Play the computer', page.getByRole('region', { name: 'Xiangqi' }));
  await expect(visitor.dialog.getByRole('group')).toHaveCount(2);
  await visitor.press('Start');

  await visitor.attempt('h2e2');
  await expect(visitor.status).toContainText('This move?');
  await inspect(visitor.button('Move'));
  await visitor.point('f2');
  await expect(page.locator('[data-intended=h2f2]')).toBeAttached();
  expect((await visitor.snapshot()).moves).toEqual([]);
  await visitor.point('f2');
  await expect(visitor.moves).toHaveCount(2);
  const [[text, isOwnVoice]] = await page.evaluate(() => window.spoken);
  expect([text, isOwnVoice]).toEqual([expect.stringContaining('red cannon, h2 to f2'), true]);
});

test('in the elder mode a mouse confirms a stone or a disc too', async ({ visitor }) => {
  await visitor.page.goto('/');
  await visitor.press('Elder mode');
  for (const [game, move] of Object.entries({ gomoku: 'h8', othello: 'f5' })) {
    await visitor.startFrom({ game, seats: ['me', 'me'] });
    await visitor.attempt(move);
    await visitor.press('Place');
    await expect(visitor.moves).toHaveText([new RegExp(move)]);
  }
});

test('an elder confirms a move in a lesson as in a game', async ({ visitor }) => {
  const { page } = visitor;
  await page.goto('/');
  await visitor.press('Elder mode');
  await page.goto('/learn/xiangqi/chariot');
  await visitor.attempt('a0a5');
  await expect(page.getByText('Tap again to make it.')).toBeVisible();
  await visitor.point('a5');
  await expect(page.locator('[data-at=a5][data-holds=R]')).toBeAttached();
});
