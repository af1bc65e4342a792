// Homework: setting it, doing it, and seeing how it went.
import { inspect } from './axe.js';
import { expect, test } from './classroom.js';
import { PHONE } from './screens.js';

/** Red mates by i4d4, and loses by anything slower. */
const RACE = '3k5/9/9/9/9/8R/9/r8/2p2p3/4K4 w';

const saying = ({ page }) => page.locator('.saying');

async function makePuzzle(teacher) {
  await teacher.page.goto(`/editor?${new URLSearchParams({ position: RACE, rule: 'wxf' })}`);
  await teacher.press('Make a puzzle');
  await teacher.submit('Make a puzzle', {}, teacher.dialog);
  return teacher.dialog.getByLabel('Link').inputValue();
}

async function loseAnswer(route) {
  const url = route.request().url().replace('club.test', '127.0.0.1');
  const headers = { ...(await route.request().allHeaders()), origin: new URL(url).origin };
  expect((await route.fetch({ url, headers })).ok()).toBe(true);
  await route.abort();
}

async function drawPuzzles(coach, count) {
  const choice = { game: 'gomoku', from_rating: 0, to_rating: 900, count };
  return (await coach.call('/app/puzzles/choice', choice)).puzzles.map(({ id }) => id);
}

test('homework is set once, done on a phone, and its wrong moves reach the teacher', async ({
  coach,
  classOf,
  loggedIn,
}) => {
  const { id, pupils } = await classOf('Ann', 'Bo');
  const [teacher, ann] = await Promise.all([
    loggedIn(coach, { tolerate: /ERR_FAILED|status of 4/ }),
    loggedIn(pupils[0], PHONE),
  ]);
  const link = await makePuzzle(teacher);

  await teacher.page.goto(`/classes/${id}/homework/new`);
  await teacher.submit('Add', { 'Or paste links to puzzles': link });
  await expect(teacher.page.getByRole('heading', { name: 'Tasks (1)' })).toBeVisible();
  await teacher.page
    .getByRole('button', { name: /^(?!Remove).*to move/ })
    .first()
    .click();
  await inspect(teacher.page.getByRole('heading', { name: 'Tasks (2)' }));
  await teacher.page.route('**/classes/*/homework', loseAnswer, { times: 1 });
  await teacher.submit('Set it', { Title: '<i>Mates</i>' });
  await expect(teacher.page.getByRole('alert')).toBeVisible();
  await teacher.press('Set it');
  await expect(teacher.page.getByText('0 of 2 pupils finished')).toBeVisible();
  expect(await coach.call(`/api/v1/classes/${id}/homework`)).toHaveLength(1);

  await ann.page.goto(link);
  await expect(saying(ann)).toContainText('This puzzle is in your homework');
  await ann.link('To my homework').click();
  await ann.page.getByRole('link', { name: '<i>Mates</i>' }).click();
  await ann.link('Begin').click();
  await ann.attempt('i4i5');
  await inspect(ann.button('Try again'));
  await expect(ann.button('Give up')).toBeInViewport({ ratio: 1 });
  await ann.press('Try again');
  await ann.attempt('i4d4');
  await ann.link('Next task').click();
  await ann.insist('Give up');
  await expect(saying(ann)).toContainText('That is the answer');
  await ann.link('Finish').click();
  await inspect(ann.page.getByText('Homework finished!'));

  await inspect(teacher.page.getByRole('button', { name: 'Ann, Task 2: Given up' }));
  await teacher.page.getByRole('button', { name: 'Ann, Task 1: Done · 2 tries' }).click();
  await inspect(teacher.button('Wrong try 1'));
  await teacher.press('Close');
  await teacher.press('Teach the most missed');
  await expect(teacher.page).toHaveURL(`/classes/${id}/board`);
});

test('an answer waits for the other puzzles, and deleted homework says so', async ({
  coach,
  classOf,
  loggedIn,
}) => {
  const { id, pupils } = await classOf('Ann');
  const puzzles = await drawPuzzles(coach, 2);
  const work = await coach.call(`/api/v1/classes/${id}/homework`, { title: 'Fours', puzzles });
  const ann = await loggedIn(pupils[0]);
  await ann.page.goto(`/work/${work.id}/1`);
  await ann.insist('Give up');
  await expect(saying(ann)).toContainText('once every puzzle');
  await expect(ann.page.locator('.board.playable')).toBeHidden();
  await ann.link('Next task').click();
  await ann.insist('Give up');
  await ann.link('Task 1: Given up').click();
  await expect(ann.page).toHaveURL(/\/1$/);
  await expect(saying(ann)).toContainText('That is the answer');

  await coach.call(`/app/homework/${work.id}/delete`, {});
  await expect(ann.page.getByText('There is no such homework')).toBeVisible();
});

test('a lesson resumes, a record ends at its last move, and a game is returned to', async ({
  coach,
  classOf,
  loggedIn,
}) => {
  const { id, pupils } = await classOf('Ann');
  const [
    {
      lessons: [lesson],
    },
  ] = (await coach.call('/app/lessons?game=gomoku')).chapters;
  const { exercises } = await coach.call(`/app/lessons/lesson?game=gomoku&lesson=${lesson.id}`);
  const record = await coach.call('/app/records', {
    name: 'Opening',
    line: { game: 'xiangqi', moves: ['h2e2', 'h9g7'] },
  });
  const work = await coach.call(`/api/v1/classes/${id}/homework`, {
    title: 'Mixed',
    lessons: [{ game: 'gomoku', lesson: lesson.id }],
    records: [record.id],
    games: [{ game: 'othello', level: 1, count: 1 }],
  });
  const ann = await loggedIn(pupils[0]);

  await ann.page.goto(`/work/${work.id}/1`);
  await ann.attempt(exercises[0].scene.hint);
  await expect(saying(ann)).toContainText('Well done!');
  await ann.page.reload();
  await expect(ann.page.getByRole('img', { name: 'Exercise 2' })).toBeVisible();

  await ann.link('Task 2: Not begun').click();
  await ann.press('Next move');
  await expect(ann.link('Task 2: Begun')).toBeVisible();
  await ann.press('Next move');
  await ann.link('Next task').click();

  await ann.press('Play');
  await expect(ann.page).toHaveURL(/\/t\//);
  const table = ann.page.url();
  await ann.page.goBack();
  await ann.press('Back to the game');
  await expect(ann.page).toHaveURL(table);
  const { id: tableId, step } = await ann.snapshot();
  await ann.ask(`/api/v1/tables/${tableId}/commands`, { type: 'resign', step });
  await ann.link('Homework').click();
  await expect(ann.page).toHaveURL(`/work/${work.id}/3`);

  await coach.call(`/app/records/${record.id}/delete`, {});
  await ann.page.goto(`/work/${work.id}/2`);
  await expect(saying(ann)).toContainText('This record has been deleted');
});

test('a record’s variations can be chosen on an upright phone', async ({
  coach,
  classOf,
  loggedIn,
}) => {
  const { id, pupils } = await classOf('Ann');
  const teacher = await loggedIn(coach);
  await teacher.page.goto('/analysis?game=xiangqi&moves=h2e2#notes');
  await teacher.press('Previous move');
  await teacher.attempt('c3c4');
  await teacher.press('Save as a record');
  await expect(teacher.page).toHaveURL(/\/r\//);
  const records = [/\/r\/(\w+)/.exec(teacher.page.url())[1]];
  const work = await coach.call(`/api/v1/classes/${id}/homework`, { title: 'Forks', records });
  const ann = await loggedIn(pupils[0], PHONE);
  await ann.page.goto(`/work/${work.id}/1`);
  await ann.press('P7+1');
  await expect(saying(ann)).toContainText('P7+1');
});

test('the report for parents is one sheet, in their language', async ({
  coach,
  classOf,
  loggedIn,
}) => {
  const { id, pupils } = await classOf('Ann');
  const homework = { title: '题'.repeat(80), puzzles: await drawPuzzles(coach, 1) };
  for (let count = 0; count < 10; count++)
    await coach.call(`/api/v1/classes/${id}/homework`, homework);
  const teacher = await loggedIn(coach);
  const { page } = teacher;
  await page.goto(`/classes/${id}/pupils/${pupils[0].id}`);
  await inspect(teacher.link('Report for parents'));
  await teacher.link('Report for parents').click();
  await page.getByLabel('Teacher’s remark').fill('很好。\n'.repeat(100));
  await page.getByRole('radio', { name: '中文' }).check();
  await inspect(page.getByRole('heading', { name: '学棋情况报告' }));
  await expect(teacher.button('Print')).toBeVisible();
  await expect(page.getByRole('article')).toContainText('还没有下过棋');
  const pdf = await page.pdf({ preferCSSPageSize: true });
  expect(String(pdf).match(/\/Type \/Page\b/g)).toHaveLength(1);
  await page.reload();
  await expect(page.getByLabel('Teacher’s remark')).toHaveValue(/^很好。/);
  await page.goBack();
  await expect(teacher.link('Report for parents')).toBeVisible();
});
