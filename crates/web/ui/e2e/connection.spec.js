// A game outlives reloads, broken connections and a killed server, and can be watched.
import { expect, OUTAGE, test } from './fixtures.js';
import { play } from './visitor.js';

/** Reloads the page behind a network that, while it `isCut`, loses everything without a word. */
async function interpose({ page, board }) {
  const network = { isCut: false };
  await page.routeWebSocket(/socket$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => network.isCut || server.send(message));
    server.onMessage((message) => network.isCut || socket.send(message));
  });
  page.once('dialog', (question) => question.accept());
  await page.reload();
  await expect(board).toBeVisible();
  return network;
}

test('a move made while the connection is down shows at once and arrives later', async ({
  arrive,
}) => {
  const visitor = await arrive();
  let down = false;
  let current;
  await visitor.page.routeWebSocket(/socket$/, (socket) => {
    if (down) return socket.close();
    socket.connectToServer();
    current = socket;
  });
  await visitor.start('Gomoku', 'One screen');
  await visitor.move('h8');

  down = true;
  await current.close();
  await expect(visitor.status).toContainText('Reconnecting');
  await visitor.attempt('h9');
  await expect(visitor.page.locator('[data-at=h9]')).toBeAttached();
  expect((await visitor.snapshot()).moves).toEqual(['h8']);
  down = false;
  await expect(visitor.moves).toHaveCount(2);

  await visitor.page.reload();
  await expect(visitor.moves).toHaveCount(2);
  await visitor.move('i8');
});

test('with the network cut, a move looks unsent and the clocks unsure', async ({ pair }) => {
  const [host, guest] = await pair('Gomoku', ['10 min, 60 s a move']);
  const { page } = host;
  const network = await interpose(host);
  await play([host, guest], 'h8 h9');

  network.isCut = true;
  await host.attempt('i8');
  await expect(host.status).toContainText('Your move is not confirmed. Your clock may be running.');
  await expect(page.locator('[data-unsent=i8]')).toBeVisible();
  await expect(page.getByRole('timer')).toHaveText(Array(4).fill(/\?$/));
  await expect(guest.moves).toHaveCount(2);

  network.isCut = false;
  await page.evaluate(() => dispatchEvent(new Event('offline')));
  await expect(guest.moves).toHaveCount(3);
  await expect(host.status).toContainText('Waiting for');
  await expect(page.locator('[data-unsent]')).toHaveCount(0);
  await expect(page.getByRole('timer')).toHaveText(Array(4).fill(/\d$/));
});

test('cut off from the computer, the page does not say whose move it is', async ({ visitor }) => {
  await visitor.start('Xiangqi', 'Play the computer');
  const network = await interpose(visitor);
  network.isCut = true;
  await expect(visitor.status).toHaveText(/Reconnecting… The board may be out of date.$/);
  await visitor.attempt('h2e2');
  await expect(visitor.status).toHaveText(/Reconnecting… Your move is not confirmed.$/);
  await expect(visitor.page.locator('[data-unsent=e2]')).toBeVisible();
});

test('after kill -9 and a restart the game goes on where it was', async ({ pair, club }) => {
  const [host, guest] = await pair('Gomoku', ['10 min, 60 s a move'], OUTAGE);
  await play([host, guest], 'h8 h9 i8 i9 j8');
  await club.kill();
  await expect(guest.status).toContainText('Reconnecting');
  await guest.attempt('j9');
  await club.start();

  await expect(host.moves).toHaveCount(6);
  await expect(host.status).toContainText('Your move');
  await play([host, guest], 'k8 k9 l8');
  await expect(host.status).toContainText('You win');
});

test('a third browser watches, and can do nothing else', async ({ pair, visitor }) => {
  const [host, guest] = await pair('Xiangqi');
  await visitor.page.goto(host.page.url());
  await expect(host.page.getByText('1 watching')).toBeVisible();
  await play([host, guest], 'h2e2 h9g7');
  await expect(visitor.moves).toHaveText([/C2=5/, /H8\+7/]);
  await expect(visitor.button('Resign')).toHaveCount(0);
  await expect(visitor.page.locator('.board.playable')).toHaveCount(0);

  await guest.page.close();
  await expect(host.status).toContainText('You may claim the win in');
});

test('an invitation has a QR code, or on loopback says how to open the club', async ({
  visitor,
  club,
}) => {
  const { page } = visitor;
  await visitor.start('Othello', 'Invite a friend');
  const code = page.getByAltText('QR code of the link');
  await expect.poll(() => code.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await visitor.press('Copy');
  await expect(visitor.button('Copied')).toBeVisible();

  await page.goto(`http://127.0.0.1:${club.port}/`);
  await visitor.button('Invite a friend').first().click();
  await visitor.press('Get a link');
  await expect(page.getByText('qishe --lan')).toBeVisible();
});
