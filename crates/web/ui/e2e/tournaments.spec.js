// Tournaments from the organiser's desk and the players' phones, on real boards and online.
import { inspect } from './axe.js';
import { expect, scripted, test } from './members.js';
import { PHONE } from './screens.js';

const NARROW = { ...PHONE, viewport: { width: 320, height: 568 } };

const tab = ({ page }, name) => page.getByRole('tab', { name }).click();
const boards = ({ page }) => page.getByRole('list', { name: 'Boards' }).getByRole('listitem');

test('an organiser runs a Swiss on real boards, from the roster to the paper', async ({
  member,
}) => {
  const desk = await member('Ann', { tolerate: /ERR_FAILED|WebSocket connection/ });
  const { page, dialog } = desk;
  await desk.goTo('Tournaments');
  await desk.link('New tournament').click();
  await inspect(desk.button('Create'));
  await desk.submit('Create', { Name: '<b>Cup</b>' });
  await expect(page.getByRole('heading', { level: 1 })).toContainText('<b>Cup</b>');

  await desk.press('Bring a roster');
  const roster = (rating) =>
    `姓名,单位,等级分\n张三,一中,1900\n李四,二中,1800\n王五,一中,${rating}\n赵六,二中,`;
  await dialog.getByRole('textbox', { name: 'Roster' }).fill(roster('三段'));
  await desk.press('Enter 4');
  await expect(dialog.getByRole('alert')).toContainText('Nobody was entered. 王五: “三段”');
  await dialog.getByRole('textbox', { name: 'Roster' }).fill(roster('1700'));
  await desk.press('Enter 4');
  await desk.press('On to the pairings');
  await desk.press('Pair: Round 1');
  await desk.press('王五 一中');
  await desk.press('赵六 二中');
  await expect(boards(desk)).toHaveText([/张三.*赵六/s, /王五.*李四/s]);
  await desk.press('Publish');

  // The first result is stored, but its answer is lost while the second waits behind it.
  await desk.press('Type results');
  let loseAnswer;
  const bothTyped = new Promise((resolve) => (loseAnswer = resolve));
  await page.route(
    '**/commands',
    async (route) => {
      const url = route.request().url().replace('club.test', '127.0.0.1');
      const headers = { ...(await route.request().allHeaders()), origin: new URL(url).origin };
      expect((await route.fetch({ url, headers })).ok()).toBe(true);
      await bothTyped;
      await route.abort();
    },
    { times: 1 },
  );
  await page.keyboard.press('1');
  await expect(desk.button('More: Board 2')).toBeFocused();
  await page.keyboard.press('5');
  loseAnswer();
  await desk.press('Try again');
  await expect(page.getByText('All the results are in.')).toBeVisible();
  await expect(boards(desk)).toHaveText([/2–0/, /0–2 F/]);

  await desk.press('More: Board 1');
  await desk.press('Attach the moves');
  await dialog.getByLabel('Moves', { exact: true }).fill('炮二平五 马８进７');
  await desk.press('Attach the moves');
  await expect(desk.button('View the moves')).toBeVisible();
  await dialog.getByRole('radio', { name: 'Draw' }).check();
  await desk.press('Correct the result');

  await tab(desk, 'Standings');
  await page.getByRole('row', { name: '张三' }).getByRole('button').nth(1).click();
  await expect(dialog.getByRole('row')).toHaveText([/Round 1\s*赵六.*1/s, /Total\s*1/]);
  await inspect(dialog);
  await desk.press('Close');
  await tab(desk, 'Log');
  await expect(page.getByRole('tabpanel').getByRole('listitem').first()).toContainText('2–0 → 1–1');

  await tab(desk, 'Print');
  await desk.link('Certificates').click();
  await expect(page.getByRole('article')).toHaveText([/李四.*1st/s, /赵六.*2nd/s, /张三.*3rd/s]);
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
  expect(pdf.match(/\/MediaBox \[0 0 59[45]\.\d+ 84[12]\.\d+\]/g)).toHaveLength(3);
});

test('a round that cannot be paired says why, and a phone enters discs', async ({ member }) => {
  const desk = await member('Ann', NARROW);
  const { page } = desk;
  const entrants = [{ name: 'Amy' }, { name: 'Ben' }];
  const plan = { name: 'Duel', game: 'othello', system: 'swiss', rounds: 2, entrants };
  const { id } = await desk.ask('/api/v1/tournaments', plan);
  await desk.ask(`/api/v1/tournaments/${id}/rounds`, {});
  await page.goto(`/tournaments/${id}`);
  await page.getByLabel('Discs of Amy').fill('40');
  await inspect(desk.button('40–24'));
  await desk.press('40–24');

  await desk.press('Pair: Round 2');
  await expect(page.getByRole('region', { name: 'No pairing keeps the rules' })).toContainText(
    /Amy|Ben/,
  );
  await desk.press('Allow a rematch');
  await expect(boards(desk)).toHaveText([/Ben.*Amy.*played each other before/s]);
  await inspect(desk.button('Publish'));
});

test('a player joins by the link, is called to an online game, and is led back', async ({
  ownClub,
  stranger,
}) => {
  const ann = await scripted(ownClub, 'Ann');
  const plan = {
    name: 'Cup',
    game: 'gomoku',
    system: 'knockout',
    online: true,
    clock: { game_seconds: 600 },
  };
  const { id, you } = await ann.call('/api/v1/tournaments', plan);
  const command = (body) => ann.call(`/api/v1/tournaments/${id}/commands`, body);
  await command({ type: 'join' });

  const [player, watcher] = [await stranger(NARROW), await stranger()];
  await player.page.goto(`/tournaments/${id}/join/${you.code}`);
  await player.press('Enter');
  await player.submit('Enter', { Name: 'Bo' }, player.dialog);
  await expect(player.page.getByText('You are entered.')).toBeVisible();
  await player.link('Learn').click();
  await command({ type: 'pair' });
  await player
    .link('Play', player.page.getByRole('region', { name: 'Tournament game: Ann' }))
    .click();
  await expect(player.status).toContainText('forfeits in');
  await player.press('Ready');
  await ann.command((await player.snapshot()).id, { type: 'ready' });

  await watcher.page.goto(`/tournaments/${id}`);
  const live = watcher.page.getByRole('list', { name: 'Live boards' });
  await expect(live).toContainText(/9:5\d/);
  await inspect(live);
  await watcher.link('Projector').click();
  await expect(live).toContainText('Ann');
  await expect(live).toContainText('Bo');
  await watcher.page.keyboard.press('ArrowRight');
  await expect(watcher.page.getByRole('heading', { name: 'Final Pairings' })).toBeVisible();

  await command({ type: 'pause', round: 1, paused: true });
  await expect(player.status).toContainText('The arbiter has stopped the clocks.');
  await command({ type: 'result', round: 1, board: 1, result: '-/+' });
  await expect(player.status).toContainText('You win');
  await player.link('To the event').last().click();
  await expect(player.page.getByText('Your rank: 1')).toBeVisible();
  await tab(player, 'Bracket');
  await inspect(player.page.getByText('Winner'));
});
