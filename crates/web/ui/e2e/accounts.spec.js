// Registering, logging in and out, and looking after one's account.
import { inspect } from './axe.js';
import { expect, PASSWORD, scripted, test } from './members.js';
import { PHONE } from './screens.js';

test('a guest renames and registers, and finds their game on another device', async ({
  stranger,
}) => {
  const guest = await stranger();
  const { page } = guest;
  await guest.start('Gomoku', 'One screen');
  await guest.move('h8');
  const table = new URL(page.url()).pathname;
  await page.goto('/account');
  await guest.submit('Change name', { Name: '<b>小梅</b>' });
  await expect(guest.corner).toHaveText('<b>小梅</b>');

  await guest.corner.click();
  await expect(guest.dialog).toContainText('Your games are kept');
  await guest.link('Register', guest.dialog).click();
  await guest.submit('Register', { Password: 'short' });
  await expect(page.getByRole('alert')).toContainText('at least 6');
  await guest.submit('Register', { Password: PASSWORD });
  await inspect(guest.button('Change password'));

  const phone = await stranger(PHONE);
  await phone.page.goto(`/login?next=${table}`);
  await phone.submit('Log in', { Name: '<B>小梅</B>', Password: 'a guess' });
  await inspect(phone.page.getByText('The name or the password is wrong'));
  await phone.submit('Log in', { Password: PASSWORD });
  await expect(phone.status).toContainText('White to move');
  await expect(phone.page.locator('.board.playable')).toBeVisible();
});

test('a shared tablet changes player with a name and a password', async ({ member, ownClub }) => {
  await scripted(ownClub, 'Second');
  const tablet = await member('First', { ...PHONE, colorScheme: 'dark' });
  const { page } = tablet;
  const changePlayer = async () => {
    await tablet.corner.click();
    await tablet.press('Change player');
  };

  await changePlayer();
  await tablet.submit('Log in', { Name: 'Second', Password: PASSWORD });
  await expect(tablet.corner).toHaveAccessibleName(/Second/);
  await changePlayer();
  await inspect(tablet.button('Second'));
  await tablet.press('Forget Second on this device');
  await tablet.press('First');
  await page.keyboard.type(`${PASSWORD}\n`);
  await expect(tablet.corner).toHaveAccessibleName(/First/);
  const stored = await page.evaluate(() => JSON.stringify(localStorage));
  expect(stored).toContain('First');
  expect(stored).not.toMatch(/Second|sesame/);
});

test('a guest is warned before being logged out for good', async ({ stranger }) => {
  const guest = await stranger();
  await guest.start('Othello', 'One screen');
  await guest.page.goto('/login?next=//elsewhere.test');
  await expect(guest.page.getByText('their games behind for good')).toBeVisible();
  await guest.link('Go on as a guest').click();
  await expect(guest.page).toHaveURL('/');
  await guest.corner.click();
  await guest.press('Change player');
  await guest.press('Cancel');
  await guest.press('Change player');
  await guest.press('Leave for good');
  await expect(guest.page).toHaveURL('/login');
  await expect(guest.corner).toHaveAccessibleName('Your menu');
});

test('a new password, and logging out everywhere, reach the other devices', async ({
  member,
  stranger,
}) => {
  const [here, there] = [await member('Twice'), await stranger()];
  const logIn = async (Password) => {
    await there.page.goto('/login');
    await there.submit('Log in', { Name: 'Twice', Password });
    await expect(there.corner).toHaveText('Twice');
  };
  await logIn(PASSWORD);
  await here.page.goto('/account');
  await here.submit('Change password', { 'Present password': PASSWORD, 'New password': 'another' });
  await expect(there.corner).toHaveAccessibleName('Your menu');
  await expect(here.corner).toHaveText('Twice');

  await logIn('another');
  await here.insist('Log out everywhere');
  for (const device of [here, there]) await expect(device.corner).toHaveAccessibleName('Your menu');
});

test('tokens are made and revoked, a block lifted, and the account deleted', async ({
  member,
  ownClub,
}) => {
  const pest = await scripted(ownClub, 'Pest');
  const owner = await member('Owner', PHONE);
  const { page } = owner;
  await page.goto('/account');
  await owner.submit('Make a token', { 'What it is for': 'my engine' });
  const token = await page.getByLabel('Token', { exact: true }).inputValue();
  await inspect(owner.dialog);
  await owner.press('Close');
  const asScript = (path, init) =>
    fetch(`http://127.0.0.1:${ownClub.port}${path}`, {
      headers: { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' },
      ...init,
    });
  expect((await asScript('/api/v1/me/games')).status).toBe(200);
  expect((await asScript('/api/v1/records')).status).toBe(403);
  await owner.ask(`/app/people/${pest.id}/block`, { blocked: true });
  await inspect(owner.link('Pest'));
  await owner.press('Unblock');
  await expect(page.getByText('You have blocked nobody')).toBeVisible();
  await owner.press('Revoke');
  await expect(page.getByText('my engine')).toBeHidden();
  expect((await asScript('/app/me/tokens')).status).toBe(401);

  await owner.press('Delete account');
  await owner.submit('Delete for good', { Password: PASSWORD }, owner.dialog);
  await expect(page).toHaveURL('/login');
  await expect(owner.button('Owner')).toBeHidden();
  await owner.submit('Log in', { Name: 'Owner', Password: PASSWORD });
  await expect(page.getByRole('alert')).toContainText('is wrong');
});
