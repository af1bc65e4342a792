// The admin's console, and what its measures look like from the other side.
import { once } from 'node:events';
import { inspect } from './axe.js';
import { OUTAGE } from './fixtures.js';
import { adminLink, begin, expect, PASSWORD, scripted, test } from './members.js';
import { PHONE } from './screens.js';

const heading = ({ page }, name) => page.getByRole('heading', { name });

test('the link makes one admin, who is urged to take a password', async ({ ownClub, stranger }) => {
  const link = adminLink(ownClub);
  const [first, second] = [await stranger(), await stranger(PHONE)];
  await first.page.goto(link);
  await first.press('Make admin');
  await inspect(heading(first, 'Set a name and a password'));
  await expect(first.page).toHaveURL('/admin');
  await first.submit('Register', { Name: 'Teacher', Password: PASSWORD });
  await expect(heading(first, 'Set a name and a password')).toBeHidden();

  await second.page.goto(link);
  await second.press('Make admin');
  await inspect(second.page.getByText('qishe admin'));
  await expect(second.page).toHaveURL('/admin/claim');
  for (const path of ['/admin/journal', '/admin/projector']) {
    await second.page.goto(path);
    await expect(heading(second, 'for the club’s admin')).toBeVisible();
  }
});

test('an admin mutes, kicks, bans and readmits, and the journal says so', async ({
  admin,
  member,
}) => {
  const [teacher, pupil] = [await admin(PHONE), await member('Rowdy')];
  const { page } = teacher;
  const take = async (measure) => {
    await page.getByRole('button', { name: 'Manage Rowdy' }).click();
    await teacher.press(measure);
  };
  await take('Mute 10 min');
  await inspect(page.getByText('Muted'));
  await pupil.page.goto('/account');
  await pupil.submit('Change name', { Name: 'Loud' });
  await expect(pupil.page.getByRole('alert')).toContainText('muted');
  await take('Unmute');

  await teacher.link('People').click();
  await page.getByLabel('Search by name').fill('owd');
  await expect(page.getByRole('listitem')).toHaveCount(1);
  await take('Kick for 5 min');
  await inspect(heading(pupil, 'sent out'));
  await pupil.link('Read the rules').click();
  await expect(pupil.page.getByRole('heading', { level: 1 })).toContainText('Xiangqi');
  await take('Ban');
  await teacher.press('Ban');
  await expect(page.getByText('Banned', { exact: true })).toBeVisible();
  await pupil.page.goto('/');
  await expect(heading(pupil, 'banned')).toBeVisible();
  await take('Readmit');

  await take('Reset password');
  await teacher.press('Reset password');
  const Password = await page.getByLabel('New password').inputValue();
  await teacher.press('Close');
  await pupil.page.goto('/login');
  await pupil.submit('Log in', { Name: 'Rowdy', Password: PASSWORD });
  await expect(pupil.page.getByRole('alert')).toContainText('is wrong');
  await pupil.submit('Log in', { Password });
  await expect(pupil.corner).toHaveText('Rowdy');

  await teacher.link('Journal').click();
  await page.getByLabel('Name or address').fill('rowdy');
  await inspect(page.getByRole('row', { name: 'Kicked' }));
  await expect(page.getByRole('row', { name: 'Kicked' })).toContainText('by Teacher');
  await expect(page.getByRole('cell', { name: 'Teacher', exact: true })).toHaveCount(0);
  await page.getByLabel('Event').selectOption('Failed login');
  await expect(page.locator('tbody tr')).toHaveText([
    /\d:\d\d:\d\d\s*Rowdy\s*127\.0\.0\.1\s*Failed login/,
  ]);
});

test('an announcement moves no board, and a closed club shows a guest the way in', async ({
  admin,
  stranger,
}) => {
  const [teacher, guest] = [await admin({ colorScheme: 'dark' }), await stranger(PHONE)];
  await guest.start('Xiangqi', 'One screen');
  const place = await guest.board.boundingBox();
  await teacher.link('Settings').click();
  await teacher.submit('Save', { 'Club’s name': '松风 Club' });
  await expect(teacher.page).toHaveTitle('Console · 松风 Club');
  await teacher.submit('Announce', { Text: 'Tea at four. '.repeat(30) });
  await inspect(teacher.button('Withdraw it'));

  const notice = guest.page.getByRole('complementary', { name: 'Announcement' });
  await inspect(notice);
  const { y, height } = await notice.boundingBox();
  expect(y + height).toBeLessThanOrEqual(place.y);
  expect(await guest.board.boundingBox()).toEqual(place);
  expect(await guest.page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);
  await guest.press('Dismiss the announcement');
  await guest.page.reload();
  await expect(guest.board).toBeVisible();
  await expect(notice).toBeHidden();

  for (const name of [/^Hall chat/, /^Private messages/, /^Guests/]) {
    await teacher.page.getByRole('switch', { name }).uncheck();
  }
  await inspect(heading(guest, 'Members only'));
  await teacher.page.reload();
  await expect(teacher.page.getByRole('switch', { checked: false })).toHaveCount(3);
  await guest.link('Register').click();
  await guest.submit('Register', { Name: 'Newcomer', Password: PASSWORD });
  await expect(guest.status).toContainText('Red to move');
});

test('an admin closes a table, and stops the club', async ({ admin, ownClub }) => {
  const teacher = await admin(OUTAGE);
  const players = [await scripted(ownClub, 'East'), await scripted(ownClub, 'West')];
  const id = await begin(players, { game: 'othello', private: true }, 'f5 d6');
  const tables = teacher.page.getByRole('region', { name: 'Live tables' });
  await expect(tables).toContainText('East – West Othello · Private · 2 moves');
  await expect(teacher.link('Watch')).toHaveAttribute('href', `/t/${id}`);
  await teacher.insist('Close the table');
  await expect(tables).toContainText('Nobody is at a table');
  expect((await players[0].call(`/api/v1/tables/${id}`)).result.kind).toBe('void');

  await teacher.link('Settings').click();
  const exit = once(ownClub.server, 'exit');
  await teacher.insist('Stop the club');
  await expect(heading(teacher, 'The club has stopped')).toBeVisible();
  expect((await exit)[0]).toBe(0);
});
