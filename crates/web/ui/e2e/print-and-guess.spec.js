// A record away from its page: on paper, and as a game whose moves are guessed.
import { inspect } from './axe.js';
import { expect, test } from './fixtures.js';
import { annotatedGame, lineOf, openText, pgn, someName } from './shelf.js';

/** Black has no move after White's fourth, and passes. */
const WITH_A_PASS = 'd3 c3 b3 b2 f5 a3 a1 c1 pass e3 d2'.split(' ');

async function becomeGuest(visitor) {
  await visitor.knock();
  await visitor.ask('/api/v1/guests', {});
}

async function save(visitor, name, line) {
  return (await visitor.ask('/app/records', { name, line })).id;
}

async function collect(visitor, records) {
  const { id } = await visitor.ask('/app/collections', { title: 'Endings' });
  await visitor.ask(`/app/collections/${id}/edit`, { type: 'put', records, chapter: 'Chariots' });
  return id;
}

function problem(visitor, name) {
  const position = '3k5/9/9/9/9/9/9/9/9/R3K4 w - - 0 1';
  return save(visitor, name, { game: 'xiangqi', position, moves: ['a0d0'] });
}

async function openFromMenu(visitor, name) {
  await visitor.press('More');
  await visitor.link(name).click();
}

test('a record is printed with its comments, variations and diagrams, and nothing of the site', async ({
  visitor,
}) => {
  const { page } = visitor;
  await openText(visitor, annotatedGame());
  await openFromMenu(visitor, 'Print');
  await expect(page.locator('article > p')).toHaveText([
    'A short lesson',
    '1. C2=5',
    'The <b>central</b> cannon',
    '1… H8+7',
    '1… C8=5 Same direction',
    /2\. H2\+3\s*H8\+7/,
    '1… C2=5',
    /2\. H2\+3\s*R9=8/,
  ]);
  await expect(page.locator('figcaption')).toHaveText(['After 1. C2=5', 'After 2… R9=8']);
  await inspect(page.getByText('Club night · Red won'));

  await page.getByRole('radio', { name: 'Fewer' }).check();
  await page.getByRole('switch').uncheck();
  await expect(page.locator('figcaption')).toHaveText(['After 2… R9=8']);
  await expect(page.getByText('Same direction')).toBeHidden();
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('a:visible, button:visible')).toHaveCount(0);
});

test('Othello is printed as one diagram, whose numbers leave out the passes', async ({
  visitor,
}) => {
  const { page } = visitor;
  await becomeGuest(visitor);
  await page.goto(
    `/print/${await save(visitor, 'Short', { game: 'othello', moves: WITH_A_PASS })}`,
  );
  await expect(page.locator('figure')).toHaveCount(1);
  await expect(page.locator('figure [data-at=e3]')).toHaveText('9');
});

test('a range of a chapter is printed as a worksheet, with the solutions at the end', async ({
  visitor,
}) => {
  const { page } = visitor;
  await becomeGuest(visitor);
  const records = [];
  for (const name of ['One', 'Two', 'Three']) records.push(await problem(visitor, name));
  await page.goto(`/print/${await collect(visitor, records)}?chapter=Chariots`);
  await expect(page.locator('article')).toHaveCount(3);
  await page.getByRole('radio', { name: 'Diagrams only' }).check();
  await visitor.submit('Use this range', { 'From record': '2', 'To record': '900' });
  await page.reload();
  await expect(page.locator('main h2')).toHaveText([
    '2. Two',
    '3. Three',
    'Solutions',
    '2. Two',
    '3. Three',
  ]);
  await expect(page.locator('figcaption')).toHaveText(['Red to move', 'Red to move']);
});

test('a guess is scored once, shows no more than the reply, and outlasts a reload', async ({
  arrive,
}) => {
  const visitor = await arrive({ tolerate: /422|ERR_FAILED/ });
  const { page } = visitor;
  const moves = '1. 炮二平五 {Central} 马8进7 {Solid} 2. 马二进三 {Later} 车9平8 3. 车一平二 1-0';
  await openText(visitor, pgn({ Red: someName(), Result: '1-0' }, moves));
  await openFromMenu(visitor, 'Guess the moves');
  await visitor.press('Begin');
  await visitor.attempt('b0d1');
  await expect(page.getByRole('alert')).toHaveText('The horse’s leg is blocked.');

  await page.route('**/app/study/guess', (route) => route.abort(), { times: 1 });
  await visitor.attempt('h2e2');
  await visitor.press('Try again');
  await expect(page.getByText('The game’s move! +3')).toBeVisible();
  await inspect(page.getByText('Solid'));
  await expect(page.getByText('Central')).toBeVisible();

  await page.reload();
  await expect(page.getByText('3 of 3 points')).toBeVisible();
  await expect(lineOf(visitor)).toHaveText([/C2=5/, /H8\+7/]);
  await expect(page.locator('main')).not.toContainText('Later');
  await visitor.button('Skip').dblclick();
  await expect(lineOf(visitor)).toHaveCount(4);
  await visitor.attempt('e2e6');
  await expect(page.getByRole('heading', { name: /Your result/ })).toContainText('of 6 points');
  await expect(page.getByRole('definition')).toHaveText(['1 of 2 (50%)', /of 2/, /of 2/, '1']);
  await visitor.press('Start again');
  await expect(visitor.button('Begin')).toBeVisible();
});

test('a forced pass is not asked, and stopping can be undone', async ({ visitor }) => {
  const { page } = visitor;
  await becomeGuest(visitor);
  await page.goto(
    `/guess/${await save(visitor, 'Short', { game: 'othello', moves: WITH_A_PASS })}`,
  );
  await page.getByRole('radio', { name: 'At a move' }).check();
  await visitor.submit('Begin', { 'Move number': '9' });
  await expect(page.getByText('0 of 1 moves')).toBeVisible();
  await visitor.press('Stop');
  await visitor.press('Go on');
  await expect(lineOf(visitor)).toHaveCount(10);
  await visitor.attempt('d2');
  await expect(page.getByRole('heading', { name: /Your result/ })).toContainText('3 of 3 points');
});

test('a record read in a collection keeps it in the address, and out of a shared link', async ({
  visitor,
}) => {
  const { page } = visitor;
  await becomeGuest(visitor);
  const record = await problem(visitor, 'One');
  const collection = await collect(visitor, [record]);
  await page.goto(`/r/${record}?in=${collection}`);
  await visitor.press('Next move');
  await expect(page).toHaveURL(new RegExp(`ply=1.*&in=${collection}$`));
  await visitor.press('Share');
  await expect(page.getByLabel('Link to this record')).toHaveValue(/\?ply=1&at=\w+$/);
});
