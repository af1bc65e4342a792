// A class at play: pairing, the wall, a simul, and a tournament of its own.
import { inspect } from './axe.js';
import { expect, test } from './classroom.js';

const MATE_IN_ONE = '4k4/R8/9/9/9/9/9/9/1R7/3K5 w - - 0 1';

/** A pupil who is online without a browser. */
async function present(card) {
  const call = await card.asScript();
  const table = async () => (await call('/api/v1/me/games'))[0];
  await call('/app/me');
  async function command(body) {
    const { id, step } = await table();
    return call(`/api/v1/tables/${id}/commands`, { ...body, step });
  }
  return { table, command, move: (move) => command({ type: 'move', move }) };
}

const choose = ({ page }, name) => page.getByRole('radio', { name, exact: true }).check();
const tiles = ({ page }) => page.getByRole('list', { name: 'Wall of games' }).getByRole('listitem');

test('one press pairs those present, and the wall pauses and closes their games', async ({
  coach,
  classOf,
  loggedIn,
}) => {
  const { id, pupils } = await classOf('Ann', 'Ben', 'Cai', 'Absent');
  const [teacher, ann] = [await loggedIn(coach), await loggedIn(pupils[0])];
  await Promise.all(pupils.slice(1, 3).map(present));
  await teacher.page.goto(`/classes/${id}/games`);
  await choose(teacher, '10 min, 60 s a move');
  await inspect(teacher.button('Pair 3 pupils'));
  await teacher.press('Pair 3 pupils');
  await expect(tiles(teacher)).toHaveCount(2);
  await inspect(tiles(teacher).filter({ hasText: 'Computer' }));

  await ann.page
    .getByRole('region')
    .and(ann.page.locator('[aria-live] *'))
    .getByRole('link')
    .click();
  await expect(ann.board).toBeVisible();
  await teacher.press('Pause all');
  await expect(ann.status).toContainText('The teacher has paused the games.');
  await expect(ann.button('Resume')).toHaveCount(0);
  await teacher.press('Go on');
  await expect(ann.status).not.toContainText('Paused');

  await teacher.press('Close a table');
  await tiles(teacher).filter({ hasText: 'Ann' }).getByRole('button').click();
  await teacher.press('Close the table', teacher.dialog);
  await expect(ann.status).toContainText('Game void');
  await expect(ann.link('To the class')).toBeVisible();

  await teacher.link('To the class').click();
  await expect(teacher.page.getByRole('radio', { name: '10 min, 60 s a move' })).toBeChecked();
});

test('two pupils who are picked out begin from a pasted position', async ({
  coach,
  classOf,
  loggedIn,
}) => {
  const { id, pupils } = await classOf('Ann', 'Ben', 'Cai');
  const [ann, ben] = await Promise.all(pupils.map(present));
  const teacher = await loggedIn(coach);
  await teacher.page.goto(`/classes/${id}/games`);
  await teacher.press('None');
  for (const name of ['Ann', 'Cai']) await teacher.page.getByRole('checkbox', { name }).check();
  await choose(teacher, 'A pasted position');
  await expect(teacher.button('Pair 2 pupils')).toBeDisabled();
  await teacher.page.getByLabel('Position', { exact: true }).fill('9:e5:d4:b');
  await teacher.press('Pair 2 pupils');
  await expect(teacher.page.getByText('Present and free (1)')).toBeVisible();
  expect(await ann.table()).toMatchObject({ game: 'gomoku', board: { start: { e5: 'X' } } });
  expect(await ben.table()).toBeUndefined();
});

test('a simul takes its giver round the boards that wait, and stops at an ending', async ({
  coach,
  classOf,
  loggedIn,
}) => {
  const { id, pupils } = await classOf('Ann', 'Ben');
  const players = await Promise.all(pupils.map(present));
  const teacher = await loggedIn(coach);
  const strip = teacher.page.getByRole('region', { name: 'Simul' });
  await teacher.page.goto(`/classes/${id}/games`);
  await choose(teacher, 'Simul');
  await choose(teacher, 'A pasted position');
  await teacher.page.getByLabel('Position', { exact: true }).fill(MATE_IN_ONE);
  await teacher.press('Play 2 pupils at once');
  await inspect(strip.getByText('2 waiting'));

  for (const it of players) it.path = `/t/${(await it.table()).id}`;
  const [first, second] = teacher.page.url().endsWith(players[0].path)
    ? players
    : players.reverse();
  await teacher.attempt('b1b2');
  await expect(teacher.page).toHaveURL(second.path);
  await teacher.attempt('b1b2');
  await expect(strip).toContainText('0 waiting');
  await first.move('e9f9');
  await expect(teacher.page).toHaveURL(first.path);

  await second.command({ type: 'resign' });
  await teacher.attempt('b2b3');
  await expect(teacher.page).toHaveURL(second.path);
  await first.move('f9e9');
  await expect(strip).toContainText('1 waiting');
  await expect(teacher.status).toContainText('You win');
  await teacher.link('Next board').click();
  await teacher.attempt('b3b9');
  await expect(strip).toContainText('The simul is over');
  await expect(strip).toContainText('Won 2, drawn 0, lost 0');
});

test('a class tournament is for that class, and takes all who are present in one press', async ({
  coach,
  classOf,
  loggedIn,
}) => {
  const { id, pupils } = await classOf('Ann', 'Ben', 'Absent');
  await Promise.all(pupils.slice(0, 2).map(present));
  const teacher = await loggedIn(coach);
  await teacher.page.goto(`/classes/${id}/games`);
  await teacher.link('Start a class tournament').click();
  await expect(teacher.page.getByRole('combobox', { name: 'Class' })).toHaveValue(id);
  await teacher.page.getByLabel('Name', { exact: true }).fill('Spring Cup');
  await teacher.page.getByLabel('Name', { exact: true }).press('Enter');
  await teacher.press('Enter all who are present (2)');
  await expect(teacher.page.getByRole('row')).toContainText([/Name/, /Ann|Ben/, /Ann|Ben/]);
  await teacher.page.goto(`/classes/${id}/games`);
  await expect(teacher.page.getByRole('link', { name: /Spring Cup/ })).toBeVisible();
});
