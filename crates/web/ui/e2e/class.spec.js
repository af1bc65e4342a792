// A teacher's roster, login cards and projector.
import { inspect } from './axe.js';
import { begin, expect, scripted, test } from './members.js';
import { PHONE } from './screens.js';

test('a pasted roster becomes cards that log in, and only the cards print', async ({
  admin,
  stranger,
}) => {
  const teacher = await admin(PHONE);
  const { page } = teacher;
  await teacher.link('Class').click();
  await page.getByLabel('Roster').fill('1. 张三\n2. 李 四\n3. 张三、王五\n4. Amy Lee\n5. teacher');
  const preview = page.getByRole('list', { name: 'Names found' }).getByRole('listitem');
  await expect(preview).toHaveText(['张三', '李四', '张三2', '王五', 'Amy Lee', 'teacher']);
  await teacher.submit('Make the class and 6 accounts', { 'Name of the class': 'Year 3' });
  await inspect(page.getByRole('heading', { name: '5 login cards' }));
  const failures = page.getByRole('region', { name: '1 name got no account' });
  await expect(failures).toContainText('teacher That name, or one like it, is taken');

  await teacher.link('‹ All classes').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Year 3' })).toContainText(
    '5 cards to print',
  );
  await teacher.link('Year 3').click();
  const card = page.getByRole('article', { name: '李四' });
  await page.emulateMedia({ media: 'print' });
  await expect(card).toBeVisible();
  await expect(page.getByRole('button').or(page.getByRole('heading'))).toHaveCount(0);

  const code = new URL(await card.getByRole('img').evaluate((image) => image.src));
  const pupil = await stranger();
  await pupil.page.goto(code.searchParams.get('text'));
  await pupil.submit('Log in', { Password: await card.locator('code').textContent() });
  await expect(pupil.corner).toHaveText('李四');
});

test('a roster whose answer is lost still ends in one class, with cards that log in', async ({
  admin,
  stranger,
}) => {
  const teacher = await admin({ tolerate: /ERR_FAILED/ });
  const { page } = teacher;
  await teacher.link('Class').click();
  const loseAnswer = async (route) => {
    const { pathname } = new URL(route.request().url());
    await teacher.ask(`${pathname}?directly`, route.request().postDataJSON());
    await route.abort();
  };
  await page.route('**/api/v1/classes/*/pupils', loseAnswer, { times: 1 });
  await expect(page.getByText('You have no class yet')).toBeVisible();
  const losePosts = (route) =>
    route.request().method() === 'POST' ? loseAnswer(route) : route.fallback();
  await page.route('**/api/v1/classes', losePosts);
  await page.getByLabel('Roster').fill('甲一、乙二、丙三、丁四、戊五');
  await teacher.submit('Make the class and 5 accounts', { 'Name of the class': 'Year 3' });
  await expect(page.getByRole('alert')).toBeVisible();
  await page.unroute('**/api/v1/classes');
  await teacher.press('Make the class and 5 accounts');
  const group = page.getByRole('region', { name: 'Pupils' });
  await expect(group).toContainText('4 pupils');
  await teacher.press('Make 5 accounts');
  await expect(page.getByRole('article')).toHaveCount(5);
  await expect(group).toContainText('5 pupils · 0 online · 5 yet to log in');
  expect(await teacher.ask('/api/v1/classes')).toHaveLength(1);

  page.on('dialog', (dialog) => dialog.accept());
  await page.reload();
  await teacher.insist('New cards');
  const card = page.getByRole('article', { name: '甲一' });
  await expect(page.getByRole('article')).toHaveCount(5);
  const pupil = await stranger();
  await pupil.page.goto('/login');
  await pupil.submit('Log in', {
    Name: '甲一',
    Password: await card.locator('code').textContent(),
  });
  await expect(pupil.corner).toHaveText('甲一');

  await pupil.start('Gomoku', 'Play the computer');
  expect((await pupil.snapshot()).private).toBe(true);
  await page.goto('/admin/class');
  await teacher.link('Open the projector page').click();
  await expect(page.getByRole('list', { name: 'Live boards' })).toContainText('甲一');
});

test('an admin renames a pupil, takes one out of the class, and deletes one', async ({ admin }) => {
  const teacher = await admin(PHONE);
  const { page, dialog } = teacher;
  await teacher.ask('/api/v1/classes', { name: '', pupils: ['Ann', 'Bo', 'Cy'] });
  await teacher.link('People').click();
  const pupils = page.getByRole('listitem').filter({ hasText: 'Pupil' }).getByRole('link');
  const manage = async (name, change) => {
    await page.getByRole('button', { name: new RegExp(`Manage ?${name}`) }).click();
    await teacher.press(change, dialog);
  };
  await manage('Ann', 'Rename');
  await teacher.submit('Rename', { 'New name': 'Anna' }, dialog);
  await expect(pupils).toHaveText(['Cy', 'Bo', 'Anna']);
  await manage('Bo', 'Change class');
  await dialog.getByLabel('Class').selectOption('No class');
  await inspect(dialog.getByText('Everyone will see'));
  await teacher.press('Save', dialog);
  await expect(pupils).toHaveText(['Cy', 'Anna']);
  await manage('Cy', 'Delete account');
  await teacher.press('Delete for good', dialog);
  await expect(pupils).toHaveText(['Anna']);
  await manage('Bo', 'Change class');
  await dialog.getByLabel('Class').selectOption({ index: 1 });
  await teacher.press('Save', dialog);
  await teacher.link('Class').click();
  await page.getByRole('link', { name: /^The class of/ }).click();
  await expect(page.getByRole('region', { name: 'Pupils' }).getByRole('link')).toHaveText([
    'Anna',
    'Bo',
  ]);
});

test('the projector fits thirty public games, and follows their moves', async ({
  admin,
  ownClub,
}) => {
  const teacher = await admin();
  const { page } = teacher;
  const players = [await scripted(ownClub, 'East'), await scripted(ownClub, 'West')];
  await page.goto('/admin/projector');
  await inspect(page.getByText(ownClub.address));

  const openings = Object.entries({ xiangqi: 'h2e2 h9g7', gomoku: 'h8 h9', othello: 'f5 d6' });
  const ids = [];
  for (let count = 0; count < 31; count++) {
    const [game, moves] = openings[count % 3];
    ids.push(await begin(players, { game, private: count === 30 }, moves));
  }
  const tiles = page.getByRole('list', { name: 'Live boards' }).getByRole('link');
  await expect(tiles).toHaveCount(30);
  await expect(page.locator(`[href="/t/${ids[30]}"]`)).toHaveCount(0);
  for (const tile of [tiles.first(), tiles.last()]) await expect(tile).toBeInViewport({ ratio: 1 });
  await players[1].command(ids[0], { type: 'resign' });
  await expect(tiles.first()).toContainText('East Won');
});

test('on a club that only its own computer can reach, the projector says what to do', async ({
  admin,
  ownClub,
}) => {
  const { page } = await admin({ baseURL: `http://127.0.0.1:${ownClub.port}` });
  await page.goto('/admin/projector');
  await expect(page.getByText('qishe --lan')).toBeVisible();
  await expect(page.getByRole('img')).toHaveCount(0);
});
