// What the home page says is next.
import { inspect } from './axe.js';
import { expect, test } from './classroom.js';
import { scripted } from './members.js';
import { PHONE } from './screens.js';

const upNext = ({ page }) => page.getByRole('region', { name: 'Up next' });
const errands = (visitor) => upNext(visitor).getByRole('listitem');

test('news takes its turn at the top of the home page, and moves no button', async ({
  member,
  ownClub,
}) => {
  const [ann, bob] = [await member('Ann', PHONE), await scripted(ownClub, 'Bob')];
  const plan = {
    name: 'Spring Cup',
    game: 'gomoku',
    system: 'swiss',
    rounds: 3,
    online: true,
    access: 'open',
    clock: { game_seconds: 600 },
  };
  const enter = async (terms) => {
    const { id } = await bob.call('/api/v1/tournaments', { ...plan, ...terms });
    await ann.ask(`/api/v1/tournaments/${id}/commands`, { type: 'join' });
    return (type) => bob.call(`/api/v1/tournaments/${id}/commands`, { type });
  };
  const buttons = [ann.link('Puzzle of the day'), ann.button('Play the computer').first()];
  const places = () => Promise.all(buttons.map((it) => it.boundingBox()));
  await expect(upNext(ann)).toContainText('No game is waiting for you.');
  const before = await places();

  await ann.ask('/api/v1/tables', { game: 'othello', seats: ['me', 'me'] });
  await ann.ask('/api/v1/tables', { game: 'xiangqi', seats: ['me', { level: 1 }] });
  await expect(errands(ann)).toHaveText([/Your move\s+Xiangqi/]);
  await bob.call(`/app/people/${(await ann.ask('/app/me')).user.id}/friend`, { wanted: true });
  await expect(errands(ann)).toHaveText([/Your move/, /Friend request\s+Bob/]);
  expect(await places()).toEqual(before);

  const command = await enter({});
  await enter({ name: 'Next week', starts_at: Date.now() + 7 * 86_400_000 });
  await ann.page.reload();
  await expect(errands(ann)).toHaveText([/Spring Cup/, /Friend request/, /Your move/]);
  await inspect(upNext(ann));

  await command('join');
  await command('pair');
  await ann.page.reload();
  await expect(errands(ann)).toHaveText([/Round 1, board 1/, /Friend request/, /Your move/]);
});

test('the day’s puzzle is one press from a stranger’s home page', async ({ visitor }) => {
  await visitor.page.goto('/');
  await visitor.link('Puzzle of the day').click();
  await expect(visitor.board).toBeVisible();
});

test('a pupil sees no button until their homework has taken its place above', async ({
  coach,
  classOf,
  loggedIn,
}) => {
  const { id, pupils } = await classOf('Ann');
  const choice = { game: 'gomoku', from_rating: 0, to_rating: 900, count: 1 };
  const puzzles = (await coach.call('/app/puzzles/choice', choice)).puzzles.map((it) => it.id);
  await coach.call(`/api/v1/classes/${id}/homework`, { title: 'Week 1', puzzles });
  const ann = await loggedIn(pupils[0], PHONE);
  await ann.goTo('Learn');

  let answer;
  const isAnswered = new Promise((resolve) => (answer = resolve));
  await ann.page.route('**/api/v1/homework', (route) => isAnswered.then(() => route.continue()));
  const asked = ann.page.waitForRequest('**/api/v1/homework');
  await ann.goTo('Play');
  await asked;
  await expect(ann.button('Play the computer')).toHaveCount(0);
  answer();
  await expect(ann.page.getByRole('main').getByRole('link').first()).toContainText('Week 1');
  await expect(ann.button('Play the computer')).toHaveCount(3);
});
