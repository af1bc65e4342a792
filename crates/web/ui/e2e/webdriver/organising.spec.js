// A tournament's round, homework, and the teaching board.
import { Key } from 'selenium-webdriver';
import { shipped, solve } from '../shipped.js';
import { expect, test } from './fixtures.js';
import { DIALOG } from './person.js';

test('an organiser pairs a round, and types its results', async ({ person, coach }) => {
  await person.logIn(coach);
  await person.goto('/tournaments/new');
  await person.submit('Create', { Name: 'Cup' });
  await person.press('Bring a roster');
  await person.type('Roster', ['Amy', 'Ben', 'Cai', 'Dan'].join(Key.ENTER));
  await person.press('Enter 4', DIALOG);
  await person.press('On to the pairings');
  await person.press('Pair: Round 1');
  await person.press('Publish');
  await person.press('Type results');
  for (const board of [1, 2]) {
    await person.find(':focus', `More: Board ${board}`);
    await person.driver.actions().sendKeys('1').perform();
  }
  await person.sees('All the results are in.');
  await person.click('[role=tab]', 'Standings');
  await person.texts('tbody tr').toHaveLength(4);
});

test('a pupil does the homework that a teacher sets, and follows the board', async ({
  arrive,
  coach,
  classOf,
}) => {
  const { id, pupils } = await classOf('Ann');
  const [teacher, ann] = [await arrive(), await arrive()];
  await Promise.all([teacher.logIn(coach), ann.logIn(pupils[0])]);

  const puzzle = shipped.find(({ game, line }) => game === 'xiangqi' && line.length === 1);
  await teacher.goto(`/classes/${id}/homework/new`);
  await teacher.submit('Add', { 'Or paste links to puzzles': `/p/${puzzle.id}` });
  await teacher.sees(/Tasks \(1\)/);
  await teacher.submit('Set it', { Title: 'Mates' });
  await teacher.sees('0 of 1 pupil');
  const [work] = await coach.call(`/api/v1/classes/${id}/homework`);
  await ann.goto(`/work/${work.id}/1`);
  await solve(ann, puzzle);
  await ann.press('Finish');
  await teacher.sees('1 of 1 pupil');

  await teacher.goto(`/classes/${id}/board`);
  await teacher.press('Xiangqi', 'main');
  await teacher.press('Begin lesson');
  await ann.press('Follow');
  await teacher.attempt('h2e2');
  await ann.texts('main [data-at=e2][data-holds=C]').toHaveLength(1);
  await teacher.press('Draw');
  await teacher.drag('h9', 'g7');
  await ann.texts('main .board [data-markup]').toHaveLength(1);
  await teacher.press('Put the pen down');
  await teacher.press('Ask all');
  await ann.attempt('h9g7');
  await teacher.texts('[aria-label=Lesson]').toEqual([expect.stringContaining('1 of 1')]);
});
