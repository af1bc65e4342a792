// Nobody loses a game that they could not play, and the admin can see and free what is stored.
import { inspect } from './axe.js';
import { expect, scripted, test } from './members.js';
import { PHONE } from './screens.js';
import { play } from './visitor.js';

const TIMED = {
  game: 'othello',
  seats: ['me', 'open'],
  private: true,
  clock: { game_seconds: 300 },
};

/** Opens a timed table in the host's browser, and returns its id. */
async function invite(host) {
  const { id } = await host.ask('/api/v1/tables', TIMED);
  await host.page.goto(`/t/${id}`);
  await host.press('Ready');
  await expect(host.button('Ready')).toBeHidden();
  return id;
}

function hide({ page }, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

test('a clock waits while its player’s page is hidden, and runs once they look', async ({
  member,
  ownClub,
}) => {
  const [host, friend] = [await member('Host', PHONE), await scripted(ownClub, 'Friend')];
  const id = await invite(host);
  const look = () => friend.call(`/api/v1/tables/${id}`);
  await hide(host, true);
  for (const type of ['sit', 'ready']) await friend.command(id, { type });
  await expect(host.status).toContainText('Your move');
  expect(await look()).toMatchObject({ status: 'playing', ticking: false });
  await hide(host, false);
  await expect.poll(async () => (await look()).ticking).toBe(true);
});

test('the admin is told before a kick pauses a game, which goes on when its player is back', async ({
  admin,
  member,
}) => {
  const [teacher, rowdy, calm] = [await admin(), await member('Rowdy'), await member('Calm')];
  await calm.page.goto(`/t/${await invite(rowdy)}`);
  await calm.press('Join');
  await play([rowdy, calm], 'f5 d6');

  const manage = teacher.page.getByRole('button', { name: 'Manage Rowdy' });
  await manage.click();
  await teacher.press('Kick for 5 min');
  await expect(teacher.dialog).toContainText('will be paused');
  await teacher.press('Kick for 5 min');
  await expect(calm.status).toContainText('The admin has sent a player out');
  await expect(calm.button('Abort')).toBeVisible();

  await expect(teacher.page.getByText('Kicked', { exact: true })).toBeVisible();
  await manage.click();
  await teacher.press('Readmit');
  await expect(teacher.dialog).toBeHidden();
  await rowdy.page.reload();
  await rowdy.move('c3');
});

test('the admin sees who takes the most space, and frees it', async ({ admin, ownClub }) => {
  const [teacher, keeper] = [await admin(PHONE), await scripted(ownClub, 'Keeper')];
  await keeper.call('/app/records', { name: 'Mine', line: { game: 'gomoku', moves: ['h8'] } });
  await teacher.link('Storage').click();
  const row = teacher.page.getByRole('listitem').filter({ hasText: 'Keeper' });
  await expect(row).toContainText('1 record');
  await inspect(row);
  await row.getByRole('button').click();
  await teacher.page.getByRole('switch', { name: /saved records/ }).check();
  await teacher.press('Delete the imported records');
  await expect(teacher.page.getByText('Nobody has stored')).toBeVisible();
});
