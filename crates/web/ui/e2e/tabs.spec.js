// Two tabs of one browser, and pages that are left open while things change elsewhere.
import { inspect } from './axe.js';
import { adminLink, begin, expect, PASSWORD, scripted, test } from './members.js';
import { secondTab } from './visitor.js';

const heading = ({ page }, name) => page.getByRole('heading', { name });

for (const hears of [true, false]) {
  test(`a second pupil’s login closes the first’s tab, which ${hears ? 'hears' : 'misses'} the browser’s word of it`, async ({
    member,
    ownClub,
  }) => {
    const [friend] = [await scripted(ownClub, 'Friend'), await scripted(ownClub, 'Second')];
    const first = await member('First');
    const { page } = first;
    if (!hears) {
      await page.addInitScript(() =>
        addEventListener('storage', (event) => event.stopImmediatePropagation()),
      );
    }
    await page.goto('/hall');
    const { user } = await first.ask('/app/me');
    await expect(page.getByText('Friend').first()).toBeVisible();

    const second = await secondTab(first);
    await second.page.goto('/login?name=Second');
    await second.submit('Log in', { Password: PASSWORD });
    await expect(heading(first, 'Someone else has logged in')).toBeVisible();
    await friend.call(`/app/people/${user.id}/chat`, { text: 'for First alone' });
    await expect(page.getByRole('textbox')).toHaveCount(0);
    await expect(first.corner).toHaveAccessibleName('Your menu');

    await first.press('Go on as Second');
    await expect(first.corner).toHaveText('Second');
    await expect(page.getByText('for First alone')).toHaveCount(0);
  });
}

test('after a password reset the page says so, and makes no guest unasked', async ({
  admin,
  member,
}) => {
  const [teacher, pupil] = [await admin(), await member('Forgetful')];
  await pupil.page.goto('/hall');
  const { user } = await pupil.ask('/app/me');
  await teacher.ask(`/app/admin/people/${user.id}/password`, {});
  await inspect(heading(pupil, 'You have been logged out'));
  await pupil.page.reload();
  await expect(heading(pupil, 'You have been logged out')).toBeVisible();
  expect((await pupil.ask('/app/me')).user).toBeNull();

  await pupil.press('Go on as a guest');
  await expect(pupil.corner).toHaveText(/Guest/);
});

test('the admin’s link names whom it would promote, and that can be undone', async ({
  admin,
  member,
  ownClub,
}) => {
  const [teacher, tablet] = [await admin(), await member('Pupil')];
  await scripted(ownClub, 'Colleague');
  await tablet.page.goto(adminLink(ownClub));
  await inspect(heading(tablet, 'Make Pupil an admin?'));
  expect((await tablet.ask('/app/me')).user.admin).toBe(false);
  await tablet.press('Use another account');
  await tablet.submit('Log in', { Name: 'Colleague', Password: PASSWORD });
  await expect(heading(tablet, 'Make Colleague an admin?')).toBeVisible();
  await tablet.press('Make admin');
  await expect(tablet.page).toHaveURL('/admin');

  await teacher.link('People').click();
  await teacher.press('Manage Colleague');
  await teacher.press('Demote');
  await teacher.press('Demote', teacher.dialog.last());
  await expect(heading(tablet, 'for the club’s admin')).toBeVisible();

  await teacher.page.goto('/account');
  await teacher.press('Delete account');
  await expect(teacher.dialog).toContainText('You are the only admin');
  await teacher.submit('Delete for good', { Password: PASSWORD }, teacher.dialog);
  await expect(teacher.page).toHaveURL('/login');
});

test('settings chosen in two tabs add up, and each tab follows the other', async ({ visitor }) => {
  const other = await secondTab(visitor);
  for (const tab of [visitor, other]) {
    await tab.page.goto('/');
    await tab.press('Settings');
  }
  await visitor.page.getByRole('radio', { name: 'Dark' }).check();
  await other.page.getByRole('switch', { name: /^Large text/ }).check();
  await other.page.getByRole('radio', { name: '中文' }).check();
  const expectAllThree = async ({ page }) => {
    await expect(page.locator('html.large-text[data-theme=dark][lang=zh]')).toBeAttached();
  };
  await expectAllThree(visitor);
  await expectAllThree(other);
  await visitor.page.reload();
  await expectAllThree(visitor);
});

test('the home page follows games that begin, go on and end elsewhere', async ({
  stranger,
  ownClub,
}) => {
  const players = [await scripted(ownClub, 'East'), await scripted(ownClub, 'West')];
  const east = await stranger();
  await east.page.goto('/login');
  await east.submit('Log in', { Name: 'East', Password: PASSWORD });
  const none = east.page.getByText('waits for you here');
  await expect(none).toBeVisible();

  const id = await begin(players, { game: 'gomoku' }, 'h8 h9');
  await expect(east.page.getByText('2 moves')).toBeVisible();
  await players[1].command(id, { type: 'resign' });
  await expect(none).toBeVisible();
});
