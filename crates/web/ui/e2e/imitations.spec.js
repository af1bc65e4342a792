// A game against an imitation: its pace, its marks afterwards, and a style that goes meanwhile.
import { inspect } from './axe.js';
import { expect, test } from './fixtures.js';
import { PHONE } from './screens.js';
import { secondTab } from './visitor.js';

/** Twenty games that Old Wang opened alike against Li, from 1981 on. */
function wangsGames() {
  const pawns = ['a6a5', 'c6c5', 'e6e5', 'g6g5', 'i6i5'];
  const ends = pawns.flatMap((pawn) => ['a3a4', 'c3c4', 'e3e4', 'g3g4'].map((it) => [pawn, it]));
  const game = ([pawn, reply], index) =>
    `[Red "Old Wang"]\n[Black "Li"]\n[Date "${1981 + index}"]\n\n` +
    `1. h2e2 h9g7 2. h0g2 ${pawn} 3. ${reply} *\n\n`;
  return ends.map(game).join('');
}

/** Has the visitor learn Old Wang's style, and returns its id. */
async function learnWang(visitor) {
  await visitor.knock();
  return visitor.page.evaluate(async (games) => {
    if (!(await (await fetch('/app/me')).json()).user)
      await fetch('/api/v1/guests', { method: 'POST' });
    const body = new FormData();
    body.append('file', new Blob([games]), 'wang.pgn');
    const path = '/app/styles/learn/files?game=xiangqi&player=Old+Wang';
    const stages = await (await fetch(path, { method: 'POST', body })).text();
    return JSON.parse(stages.trim().split('\n').pop()).style.id;
  }, wangsGames());
}

test('a finished game shows what the player really played, and to whom it may', async ({
  arrive,
}) => {
  const [visitor, stranger] = [await arrive(PHONE), await arrive({ tolerate: /ERR_FAILED/ })];
  const { page, dialog } = visitor;
  const style = await learnWang(visitor);
  const seats = [{ level: 10, style }, 'me'];
  let id, opening;
  // An imitation draws its moves by lot, and now and then opens as its player never did.
  for (let tables = 0; tables < 4 && !['h2e2', 'b2e2'].includes(opening); tables++) {
    ({ id } = await visitor.ask('/api/v1/tables', { game: 'xiangqi', seats }));
    await page.goto(`/t/${id}`);
    await expect(visitor.moves).toHaveCount(1);
    [opening] = (await visitor.snapshot()).moves;
  }
  await visitor.move(opening === 'h2e2' ? 'h7e7' : 'b7e7');
  await expect(visitor.moves).toHaveCount(3);
  await expect(visitor.button('Compare')).toHaveCount(0);
  await visitor.insist('Resign');

  await expect(visitor.moves.first()).toContainText('★');
  await page.reload();
  await visitor.press('Compare');
  await expect(dialog).toContainText('20 of 20 games; 2000 v. Li, 1999 v. Li, 1998 v. Li');
  await inspect(dialog);
  await dialog.getByRole('button', { name: /left Old Wang’s practice/ }).click();
  await expect(visitor.status).toContainText(/Opponents played: H[28]\+[37]/);
  await page.goto(`/r/${id}#review`);
  await page.getByRole('button', { name: /20 of 20 games; 2000 v. Li, 1999/ }).click();
  await expect(page.getByText('Old Wang played this here')).toBeVisible();

  await stranger.page.goto(`/t/${id}`);
  await stranger.press('Compare');
  await expect(stranger.dialog).toContainText('is not shared with you');
  await visitor.ask(`/app/styles/${style}/change`, { shared: true });
  await stranger.page.route('**/practice', (route) => route.abort(), { times: 1 });
  await stranger.page.reload();
  await stranger.press('Compare');
  await stranger.press('Try again');
  await expect(stranger.dialog).toContainText('Its games are not shared');
  await expect(stranger.dialog).not.toContainText('Li');

  await visitor.ask(`/app/styles/${style}/delete`, {});
  await page.reload();
  await expect(page.getByText('The style has been deleted')).toBeVisible();
});

test('namesakes are told apart, and a style that has gone is never dropped unsaid', async ({
  arrive,
}) => {
  const visitor = await arrive({ tolerate: /status of 404/ });
  const { page, dialog } = visitor;
  const styles = [await learnWang(visitor), await learnWang(visitor)];
  await page.goto('/masters/xiangqi');
  await visitor.press('Play', page.getByRole('article', { name: 'Old Wang (Yours · #2)' }));
  await expect(dialog.getByRole('option', { name: 'Old Wang (Yours · #1)' })).toBeAttached();
  await visitor.ask(`/app/styles/${styles[1]}/delete`, {});
  await visitor.press('Start');
  await expect(dialog.getByRole('alert')).toContainText('That style has been deleted');
  await visitor.press('Close');

  await expect(page.getByRole('article', { name: 'Old Wang' })).toHaveCount(1);
  await visitor.ask(`/app/styles/${styles[0]}/delete`, {});
  await visitor.press('Play', page.getByRole('article', { name: 'Old Wang' }));
  await inspect(dialog.getByText('That style has been deleted'));
  await expect(visitor.button('Start')).toBeDisabled();
  await dialog.getByLabel('Plays like').selectOption('Nobody in particular');
  await dialog.getByRole('radio', { name: '6', exact: true }).check();
  await expect(dialog).toContainText('Club player. For a club’s regulars.');
  await visitor.press('Start');
  await expect(page.getByRole('group', { name: 'Black' })).toContainText('Club player');

  await page.goto(`/masters/xiangqi?style=${styles[0]}`);
  await expect(page.getByText('That style has been deleted')).toBeVisible();
});

test('the computer takes its time until it is told not to, which is remembered', async ({
  visitor,
}) => {
  const takesTime = async () => (await visitor.snapshot()).takes_time ?? false;
  await visitor.knock();
  await visitor.page.evaluate(() => localStorage.setItem('qishe.preferences', '{"version":1}'));
  await visitor.start('Gomoku', 'Play the computer');
  expect(await takesTime()).toBe(true);

  const tab = await secondTab(visitor);
  await tab.page.goto(visitor.page.url());
  await tab.pressInMenu('Settings');
  await tab.page.getByRole('switch', { name: /takes its time/ }).uncheck();
  await expect.poll(takesTime).toBe(false);
  await tab.page.close();
  await visitor.start('Gomoku', 'Play the computer');
  expect(await takesTime()).toBe(false);
});
