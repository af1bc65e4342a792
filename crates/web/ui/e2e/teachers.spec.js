// How a teacher is appointed, fills a class, looks after its pupils, and keeps order in a lesson.
import { inspect } from './axe.js';
import { expect, test } from './classroom.js';
import { callerWith, PASSWORD, scripted } from './members.js';
import { PHONE } from './screens.js';

const heading = ({ page }, name) => page.getByRole('heading', { name, exact: true });
const pupilsOf = ({ page }) => page.getByRole('region', { name: 'Pupils' }).getByRole('link');

/** Presses the one of many like buttons that is for `name`. */
function pressFor({ page }, label, name) {
  return page.getByRole('button', { name: new RegExp(`^${label} ?${name}$`) }).click();
}

test('a member who is made a teacher makes, shares and archives a class, on the record', async ({
  admin,
  member,
  coach,
}) => {
  const [office, wang] = [await admin(), await member('Wang')];
  await wang.goTo('Classes');
  await inspect(wang.page.getByText('You are in no class.'));
  await office.link('People').click();
  await pressFor(office, 'Manage', 'Wang');
  await office.insist('Make a teacher');
  await expect(office.page.getByRole('listitem').filter({ hasText: 'Wang' })).toContainText(
    'Teacher',
  );

  await wang.submit('Make the class', { 'Name of the class': 'Tigers' });
  await wang.link('Settings').click();
  await wang.submit('Save', { 'Name of the class': 'Lions' });
  await inspect(heading(wang, 'Lions'));
  await wang.submit('Add the teacher', { 'Teacher’s name': 'Nobody' });
  await expect(wang.page.getByRole('alert')).toContainText('That is no teacher');
  await wang.submit('Add the teacher', { 'Teacher’s name': coach.name });
  await wang.press('Archive the class');
  await expect(wang.button('Restore the class')).toBeVisible();
  await expect(wang.page.getByRole('switch')).toHaveCount(0);
  await wang.link('‹ All classes').click();
  await wang.page.getByText('Archived classes (1)').click();
  await wang.link('Lions').click();
  await wang.link('Settings').click();
  await wang.press('Restore the class');
  await pressFor(wang, 'Remove', 'Wang');
  await wang.press('Remove', wang.dialog);
  await expect(wang.page.getByText('You have no class yet')).toBeVisible();
  expect(await coach.call('/api/v1/classes')).toMatchObject([{ name: 'Lions', archived: false }]);

  await wang.page.goto('/account');
  await expect(wang.page.getByRole('switch', { name: /^Teach/ })).toBeVisible();
  await office.link('Journal').click();
  const entry = (name) => office.page.getByRole('row', { name });
  await expect(entry('Renamed a class')).toContainText('was “Tigers” · in Lions');
  await expect(entry('Took on a class')).toContainText(/Coach.*in Lions · by Wang/);
});

test('a code leads a stranger through registering, and only a teacher lets them in', async ({
  coach,
  classOf,
  loggedIn,
  stranger,
  ownClub,
}) => {
  const [{ id }, teacher, child] = [await classOf(), await loggedIn(coach), await stranger(PHONE)];
  await teacher.page.goto(`/classes/${id}`);
  await teacher.press('Open a code');
  const link = await teacher.page.getByLabel('Link for joining').inputValue();
  const text = await teacher.page.locator('code').textContent();

  await child.page.goto(link);
  await inspect(child.page.getByText('Its teachers see your games and your puzzles'));
  await child.link('Register').click();
  await child.submit('Register', { Name: 'Mei', Password: PASSWORD });
  await child.press('Ask to join');
  await inspect(heading(child, 'You have asked to join'));
  await pressFor(teacher, 'Turn away', 'Mei');
  await expect(heading(child, 'You are not in this class')).toBeVisible();

  await child.link('All classes').click();
  await child.submit('Continue', { 'Class code': 'wrong' });
  await child.press('Ask to join');
  await expect(child.page.getByRole('alert')).toContainText('No class has that code');
  await child.submit('Ask to join', { 'Class code': text.toUpperCase() });
  await (await scripted(ownClub, 'Tao')).call('/app/classes/join', { text });
  await inspect(heading(teacher, '2 waiting to join'));
  await teacher.press('Admit all');
  await expect(heading(child, 'You are in this class')).toBeVisible();
  await expect(teacher.page.getByRole('listitem').filter({ hasText: 'Mei' })).toContainText(
    'Online',
  );

  await pressFor(teacher, 'Manage', 'Mei');
  await expect(teacher.button('Release')).toBeVisible();
  await expect(teacher.button('Erase').or(teacher.button('New card'))).toHaveCount(0);
  await child.insist('Leave');
  await expect(pupilsOf(teacher)).toHaveText(['Tao']);
  await teacher.press('Close the code');
  await expect(teacher.page.getByLabel('Link for joining')).toBeHidden();
});

test('a teacher is told why a pupil with a card’s password cannot be moved', async ({
  coach,
  classOf,
  loggedIn,
}) => {
  const { id } = await classOf('Ann');
  await coach.call('/api/v1/classes', { name: 'Class 4' });
  const teacher = await loggedIn(coach);
  await teacher.page.goto(`/classes/${id}`);
  await pressFor(teacher, 'Manage', 'Ann');
  await teacher.page.route(`**/app/classes/${id}/commands`, (route) =>
    route.fulfill({ status: 403, json: { error: { code: 'own_password_first', message: '' } } }),
  );
  await teacher.insist('Move to another class');
  await expect(teacher.dialog.getByRole('alert')).toContainText('Have the pupil choose their own');
});

test('a teacher gives a new card, renames, moves, releases and erases', async ({
  coach,
  classOf,
  loggedIn,
  ownClub,
}) => {
  const { id } = await classOf('Ann', 'Bo', 'Cy', 'Di');
  const other = await coach.call('/api/v1/classes', { name: 'Class 4' });
  const teacher = await loggedIn(coach, PHONE);
  const { page, dialog } = teacher;
  const change = async (name, what) => {
    await pressFor(teacher, 'Manage', name);
    await teacher.insist(what);
    await expect(dialog).toBeHidden();
  };
  await page.goto(`/classes/${id}`);
  await change('Ann', 'New card');
  await pressFor(teacher, 'Manage', 'Ann');
  await teacher.press('Rename');
  await teacher.submit('Rename', { 'New name': 'Anna' }, dialog);
  const password = await page.getByRole('article', { name: 'Anna' }).locator('code').textContent();
  await callerWith(ownClub, '')('/api/v1/login', { name: 'Anna', password });

  await change('Anna', 'Add to another class');
  await change('Bo', 'Move to another class');
  await change('Cy', 'Release');
  await pressFor(teacher, 'Manage', 'Di');
  await teacher.press('Erase');
  await inspect(dialog.getByText('This cannot be undone'));
  await teacher.press('Erase for good');
  await expect(pupilsOf(teacher)).toHaveText(['Anna']);
  const { pupils } = await coach.call(`/app/classes/${other.id}`);
  expect(pupils.map(({ name }) => name)).toEqual(['Anna', 'Bo']);
  await teacher.insist('Put away');
  await expect(page.getByRole('article')).toHaveCount(0);
});

test('a lesson closes chat and the hall to a pupil, who can still write to the teacher', async ({
  coach,
  classOf,
  loggedIn,
}) => {
  const { id, pupils } = await classOf('Ann', 'Bo');
  const [teacher, ann] = [await loggedIn(coach), await loggedIn(pupils[0])];
  const lessonSwitch = (name) => teacher.page.getByRole('switch', { name });
  const notice = ann.page.getByText('Your teacher has closed chat');
  await teacher.page.goto(`/classes/${id}`);
  await ann.page.goto('/hall');
  await lessonSwitch('Close chat').check();
  await expect(notice).toBeVisible();

  const writeTo = async (name) => {
    await ann.press(name, ann.page.getByRole('region', { name: 'Online' }));
    await ann.press('Message', ann.dialog);
  };
  await writeTo('Coach');
  await ann.page.getByLabel('Say something').fill('I am stuck');
  await ann.press('Send');
  await expect(ann.page.getByRole('log')).toContainText('I am stuck');
  await loggedIn(pupils[1]);
  await writeTo('Bo');
  await expect(notice).toBeVisible();

  await lessonSwitch('Close the hall').check();
  await inspect(heading(ann, 'Your teacher has closed the hall'));
  await lessonSwitch('Close chat').uncheck();
  await lessonSwitch('Close the hall').uncheck();
  await expect(ann.page.getByLabel('Say something')).toBeVisible();
});

test('a pupil’s page asks again when a closure is due to lapse', async ({ classOf, loggedIn }) => {
  const { page } = await loggedIn((await classOf('Ann')).pupils[0], { isNew: true });
  const [closed, hour] = [{ chat: false, hall: true, analysis: false }, 60 * 60_000];
  const { user, ...me } = await page.evaluate(async () => (await fetch('/app/me')).json());
  const json = { ...me, user: { ...user, closed, closed_until: Date.now() + hour } };
  await page.route('**/app/me', (route) => route.fulfill({ json }));
  await page.clock.install();
  await page.goto('/hall');
  await expect(heading({ page }, 'Your teacher has closed the hall')).toBeVisible();
  await page.unroute('**/app/me');
  await page.clock.fastForward(hour);
  await expect(page.getByRole('tab', { name: 'Xiangqi' })).toBeVisible();
});
