// What a fast game needs: premoves, a call to a hidden tab, and a win that is seen.
import { inspect } from './axe.js';
import { expect, test } from './fixtures.js';
import { play } from './visitor.js';

const BLITZ = ['5 min + 3 s'];

async function premove(visitor, ...squares) {
  for (const square of squares) await visitor.point(square);
  await expect(visitor.page.locator(`[data-intended=${squares.join('')}]`)).toBeAttached();
}

test('a premove takes back at once, and a piece in hand outlasts the reply', async ({ pair }) => {
  const [red, black] = await pair('Xiangqi', BLITZ);
  await red.move('h2e2');
  await premove(red, 'a0', 'b0');
  await black.move('b7b0');
  await expect(black.moves).toHaveCount(3);
  await expect(black.page.locator('[data-at=b0][data-holds=R]')).toBeAttached();

  await red.point('h0');
  await black.move('h9g7');
  await expect(red.status).toContainText('Your move');
  await red.move('g2');
  expect((await red.snapshot()).moves).toEqual(['h2e2', 'b7b0', 'a0b0', 'h9g7', 'h0g2']);
});

test('in Othello a premove is cancelled by a second tap, or else played', async ({ pair }) => {
  const [black, white] = await pair('Othello', BLITZ);
  await black.move('f5');
  await premove(black, 'c3');
  await black.point('c3');
  await expect(black.page.locator('[data-intended]')).toHaveCount(0);
  await premove(black, 'c5');
  await white.move('d6');
  await expect(white.moves).toHaveText([/f5/, /d6/, /c5/]);
});

test('a hidden tab is called at its turn, and the winner alone gets the seal', async ({ pair }) => {
  const [host, guest] = await pair('Gomoku');
  const hide = (hidden) =>
    host.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await play([host], 'h8');
  await hide(true);
  await expect(host.page).toHaveTitle(/^Waiting/);
  await guest.move('h9');
  await expect(host.page).toHaveTitle(/^[●○] Your move/);
  await hide(false);
  await expect(host.page).toHaveTitle(/^Your move/);

  await guest.insist('Resign');
  await expect(host.page.locator('.victory')).toContainText('You win');
  await expect(guest.page.locator('.victory')).toHaveCount(0);
  await inspect(host.button('Rematch'));
});
