// The teaching board, the pupils who follow it, and drawing on boards.
import { inspect } from './axe.js';
import { expect, test } from './classroom.js';
import { PHONE } from './screens.js';

const marksOf = ({ page }) => page.locator('main .board [data-markup]');
const answersOf = ({ page }) => page.locator('[data-answer]');
const panelOf = ({ page }) => page.getByRole('region', { name: 'Lesson', exact: true });

async function rightDrag(visitor, from, to) {
  const spotOf = (square) => visitor.aimAt(visitor.board.locator(`[data-square="${square}"]`));
  const { mouse } = visitor.page;
  await mouse.move(...(await spotOf(from)));
  await mouse.down({ button: 'right' });
  await mouse.move(...(await spotOf(to)));
  await mouse.up({ button: 'right' });
}

async function load(coach, id, game, moves) {
  const path = `/app/classes/${id}/board`;
  const { revision } = (await coach.call(path)).board;
  const source = { kind: 'line', line: { game, moves } };
  await coach.call(path, { revision, change: { type: 'load', source } });
}

test('pupils follow a lesson, answer unseen, and move when they are called on', async ({
  coach,
  classOf,
  loggedIn,
}) => {
  const { id, pupils } = await classOf('Ann', 'Bo');
  const [teacher, ann] = [await loggedIn(coach), await loggedIn(pupils[0], PHONE)];
  await teacher.page.goto(`/classes/${id}/board`);
  await teacher.press('Xiangqi');
  await teacher.press('Begin lesson');
  await ann.link('Follow').click();
  await rightDrag(teacher, 'b0', 'c2');
  await expect(marksOf(ann)).toHaveCount(1);

  await teacher.press('Ask all');
  await ann.attempt('b2e2');
  await expect(panelOf(teacher)).toContainText('1 of 2 have answered');
  await expect(panelOf(teacher)).toContainText('Offline: Bo');
  await ann.attempt('h0f1');
  await expect(ann.page.getByRole('alert')).toContainText(/leg|block/);
  await ann.attempt('h2e2');
  await expect(panelOf(ann)).toContainText('Your answer is in h2e2');
  await ann.page.reload();
  await expect(answersOf(ann)).toHaveAttribute('data-answer', 'h2e2');
  await expect(answersOf(teacher)).toHaveCount(0);

  await teacher.page.keyboard.press('PageDown');
  for (const visitor of [teacher, ann]) {
    await expect(answersOf(visitor)).toHaveText(['1']);
    await inspect(visitor.page.getByRole('list', { name: 'Answers' }));
  }
  await teacher.page.getByRole('button', { name: /Ann 1 pupil/ }).click();
  await teacher.press('Call on');
  await teacher.press('Ann', teacher.dialog);
  await ann.attempt('h9g7');
  await expect(panelOf(teacher)).toContainText('H8+7');

  await teacher.press('End lesson');
  await expect(ann.page.getByText('No lesson is on now')).toBeVisible();

  await ann.page.goto(`/classes/${id.slice(0, 5)}/follow`);
  await expect(ann.page.getByText('There is no such class')).toBeVisible();
});

test('the call to a lesson leaves a table’s chat within reach on a phone', async ({
  coach,
  classOf,
  loggedIn,
}) => {
  const { id, pupils } = await classOf('Ann');
  const [teacher, ann] = [await loggedIn(coach), await loggedIn(pupils[0], PHONE)];
  const table = await ann.ask('/api/v1/tables', { game: 'xiangqi', seats: ['me', 'open'] });
  await ann.page.goto(`/t/${table.id}`);
  await teacher.page.goto(`/classes/${id}/board`);
  await teacher.press('Begin lesson');
  await expect(ann.page.getByRole('region', { name: /the lesson is on/ })).toBeAttached();
  await ann.press('Chat');
  await expect(ann.dialog).toBeVisible();
});

test('a clicker loses no press, and the moves to come stay hidden until they are opened', async ({
  coach,
  classOf,
  loggedIn,
}) => {
  const { id } = await classOf('Ann');
  await load(coach, id, 'gomoku', ['h8', 'i9', 'j8', 'k8']);
  const teacher = await loggedIn(coach);
  await teacher.page.goto(`/classes/${id}/board`);
  await teacher.press('Engine');
  await expect(panelOf(teacher).getByRole('group', { name: 'Engine' })).toBeVisible();
  await teacher.press('Engine');
  for (const key of ['Space', 'PageDown', 'ArrowRight', 'PageUp', 'Space'])
    await teacher.page.keyboard.press(key);
  await expect(panelOf(teacher)).toHaveText(/White to move\s+j8\s*$/);
  await teacher.press('Moves');
  await expect(teacher.button('k8')).toBeVisible();

  await teacher.press('Add');
  await teacher.page.getByRole('tab', { name: 'Puzzle' }).click();
  await teacher.press('Pick by chance');
  await expect(teacher.page.getByText('Page 2 of 2')).toBeVisible();
  await expect(teacher.button('Moves')).toHaveAttribute('aria-pressed', 'false');
});

test('a lone horse can be shown and drawn on by touch, but neither played from nor saved', async ({
  coach,
  classOf,
  loggedIn,
}) => {
  const { id } = await classOf('Ann');
  await load(coach, id, 'xiangqi', []);
  const teacher = await loggedIn(coach, PHONE);
  await teacher.page.goto(`/classes/${id}/board`);
  await teacher.press('Set up');
  await teacher.press('Clear');
  await teacher.page.getByRole('radio', { name: 'red horse' }).check();
  await teacher.point('e4');
  await teacher.press('Draw');
  await teacher.attempt('e4f6');
  await teacher.page.getByRole('radio', { name: 'Label' }).check();
  await teacher.attempt('d6c5');
  await expect(marksOf(teacher)).toHaveText(['', 'A', 'B']);
  await teacher.press('Put the pen down');
  await teacher.press('Play');
  await expect(teacher.page.getByRole('alert')).toHaveText('Red has no general.');

  await teacher.pressInMenu('Save the lesson');
  await teacher.submit('Save', { Title: 'The horse' }, teacher.dialog);
  await expect(teacher.dialog.getByRole('listitem')).toHaveText([/1\. Xiangqi/, /Not saved/]);
  await teacher.link('1. Xiangqi').click();
  await expect(teacher.page).toHaveTitle(/The horse/);
});

test('an archived class’s board says so, and offers no lesson', async ({
  coach,
  classOf,
  loggedIn,
}) => {
  const { id } = await classOf('Ann');
  const teacher = await loggedIn(coach);
  await teacher.page.goto(`/classes/${id}/settings`);
  await teacher.press('Archive the class');
  await expect(teacher.button('Restore the class')).toBeVisible();
  await teacher.page.goto(`/classes/${id}/board`);
  await expect(teacher.page.getByText('This class has been archived.')).toBeVisible();
  await expect(teacher.button('Begin lesson')).toBeHidden();
});

test('marks on the analysis board are saved with it, and then at once, and can be undone', async ({
  stranger,
}) => {
  const visitor = await stranger();
  await visitor.page.goto('/analysis?game=xiangqi&moves=h2e2#notes');
  await rightDrag(visitor, 'h9', 'g7');
  await visitor.press('Save as a record');
  await expect(visitor.page).toHaveURL(/\/r\//);
  await rightDrag(visitor, 'e6', 'e6');
  await expect(marksOf(visitor)).toHaveCount(2);
  await rightDrag(visitor, 'h9', 'g7');
  await expect(marksOf(visitor)).toHaveAttribute('data-markup', 'circle');
  await visitor.press('Previous move');
  await visitor.press('Undo');
  await expect(marksOf(visitor)).toHaveCount(2);
  await visitor.page.reload();
  await expect(marksOf(visitor)).toHaveCount(2);
});
