// A whole club evening, and the power cut at the end of it.
import { OUTAGE } from './fixtures.js';
import { becomeAdmin, begin, PASSWORD, scripted } from './members.js';
import { expect, meet, Regular, test } from './regular.js';
import { PHONE } from './screens.js';
import { play } from './visitor.js';

/** Guests who watch `table` over bare sockets from one page, since a browser each is too heavy. */
async function onlookers(crowd, count, table) {
  await crowd.knock();
  for (let index = 0; index < count; index++) {
    await crowd.page.context().clearCookies();
    await crowd.ask('/api/v1/guests', {});
    await crowd.page.evaluate(
      ([index, table]) =>
        new Promise((resolve) => {
          const socket = new WebSocket(`ws://${location.host}/api/v1/socket`);
          socket.onopen = () => socket.send(JSON.stringify({ type: 'watch', table }));
          socket.onmessage = ({ data }) => {
            const { snapshot } = JSON.parse(data);
            if (snapshot) resolve(((window.movesSeen ??= [])[index] = snapshot.moves.length));
          };
        }),
      [index, table],
    );
  }
  return () => crowd.page.evaluate(() => window.movesSeen);
}

test('a club evening', async ({ ownClub, member, stranger }) => {
  test.setTimeout(600_000);
  const register = async (name) => new Regular(await member(name, OUTAGE));
  const [teacher, mei, lin, kai] = await test.step('people register', async () => [
    await register('Teacher'),
    await register('小梅'),
    await register('Lin'),
    await register('Kai'),
  ]);
  const xiangqi = [mei, lin];
  const gomoku = [kai, teacher];

  await test.step('they chat in the hall, and in private', async () => {
    for (const person of [teacher, mei, lin, kai]) await person.link('Hall').click();
    await mei.say('大家好');
    await expect(kai.log).toContainText('小梅 大家好');
    await mei.approach('Lin', 'Message');
    await mei.say('Table 3, for a rating?');
    await expect(lin.tab('Private')).toContainText('1');
    expect((await kai.ask('/app/inbox')).conversations).toEqual([]);
  });

  await test.step('tables fill in all three games', async () => {
    await mei.lay(3, 'Red', { rated: true });
    await meet(mei, lin, 3, 'Black');
    await play(xiangqi, 'h2e2 h9g7');
    const scripts = [await scripted(ownClub, 'East'), await scripted(ownClub, 'West')];
    await begin(scripts, { game: 'othello' }, 'f5 d6 c3');
    await kai.tab('Othello').click();
    await expect(kai.table(1)).toContainText(/3 moves.*East.*West/s);
    for (const player of gomoku) await player.tab('Gomoku').click();
    await kai.lay(1, 'Black');
    await meet(kai, teacher, 1, 'White');
    await play(gomoku, 'h8 h9');
  });

  await test.step('ten watch, and the players do not hear them', async () => {
    const watcher = new Regular(await stranger(PHONE));
    await watcher.enterHall();
    await watcher.link('Watch', watcher.table(3)).click();
    const { id } = await mei.snapshot();
    const crowd = new Regular(await stranger());
    const movesSeen = await onlookers(crowd, 9, id);
    await expect(mei.page.getByText('10 watching')).toBeVisible();
    await mei.move('h0g2');
    await expect(watcher.moves).toHaveCount(3);
    await expect.poll(movesSeen).toEqual(Array(9).fill(3));
    await watcher.page.getByRole('button', { name: /^Chat/ }).click();
    await watcher.say('Red is better');
    await mei.say('请多指教');
    for (const listener of [lin, watcher]) await expect(listener.log).toContainText('请多指教');
    await expect(lin.log).not.toContainText('Red is better');
    for (const { page } of [watcher, crowd]) await page.context().close();
  });

  await test.step('one renames, in another window', async () => {
    const other = new Regular({ page: await kai.page.context().newPage() });
    await other.page.goto('/account');
    await other.submit('Change name', { Name: 'Kai the Bold' });
    await expect(teacher.link('Kai the Bold')).toBeVisible();
    await other.page.close();
  });

  await test.step('one drops, and returns to the same game', async () => {
    const table = lin.page.url();
    const seat = mei.page.getByRole('group', { name: 'Black' });
    lin.page.once('dialog', (question) => question.accept());
    await lin.page.goto('about:blank');
    await expect(seat).toContainText('away');
    await lin.page.goto(table);
    await lin.move('i9h9');
    await expect(mei.moves).toHaveCount(4);
    await expect(seat).not.toContainText('away');
  });

  await test.step('the result moves both ratings, and lets the watchers be heard', async () => {
    await lin.insist('Resign');
    await expect(mei.page.getByRole('group', { name: 'Red' })).toContainText(/1662\?\s+\+162/);
    await expect(mei.page.getByRole('group', { name: 'Black' })).toContainText(/1338\?\s+−162/);
    await expect(lin.log).toContainText('Red is better');
  });

  const office = new Regular({ page: await teacher.page.context().newPage() });
  const findLogin = async () => {
    await office.page.goto('/admin/journal');
    await office.page.getByLabel('Name or address').fill('lin');
    await office.page.getByLabel('Event').selectOption('login');
    await expect(office.page.locator('tbody tr')).toHaveText([/Lin\s*127\.0\.0\.1/]);
  };

  await test.step('the admin mutes one, and finds their login', async () => {
    const phone = await stranger(PHONE);
    await phone.page.goto('/login');
    await phone.submit('Log in', { Name: 'Lin', Password: PASSWORD });
    await expect(phone.corner).toHaveAccessibleName(/Lin/);
    await phone.page.context().close();

    await becomeAdmin(office, ownClub);
    await office.press('Manage Lin');
    await office.press('Mute 10 min');
    await expect(lin.page.getByText('The admin has muted you')).toBeVisible();
    await expect(lin.field).toHaveCount(0);
    await findLogin();
  });

  await test.step('everything survives a kill', async () => {
    await ownClub.kill();
    await expect(kai.status).toContainText('Reconnecting');
    await ownClub.start();
    // The game is paused until both are back, and takes no move before.
    await expect(kai.status).toContainText('Your move');
    await play(gomoku, 'i8 i9');
    await expect(kai.moves).toHaveCount(4);
    await findLogin();

    await lin.page.reload();
    await expect(lin.log).toContainText(/Red is better.*请多指教.*Red wins/s);
    await expect(lin.page.getByText('The admin has muted you')).toBeVisible();
    await lin.enterHall('gomoku');
    await expect(lin.table(1)).toContainText(/4 moves.*Kai the Bold.*Teacher/s);
    await lin.tab('Othello').click();
    await expect(lin.table(1)).toContainText(/East.*West/s);
    await expect(lin.log).toContainText('大家好');
    await lin.tab('Private').click();
    await lin.page.getByRole('button', { name: '小梅 1 unread' }).click();
    await expect(lin.log).toContainText('Table 3, for a rating?');

    await mei.page.goto('/leaderboard/xiangqi');
    await expect(mei.page.getByRole('listitem')).toHaveText([/小梅.*1662/, /Lin.*1338/]);
  });
});
