// Profiles and leaderboards.
import { inspect } from './axe.js';
import { begin, expect, scripted, test } from './members.js';
import { PHONE } from './screens.js';

test('rated games show on the leaderboard of their pool, and on a profile', async ({
  ownClub,
  stranger,
}) => {
  const players = [await scripted(ownClub, 'Strong'), await scripted(ownClub, 'Weak')];
  const win = async (terms) => {
    const id = await begin(players, { game: 'gomoku', ...terms }, 'h8 h9');
    await players[1].command(id, { type: 'resign' });
    return id;
  };
  const first = await win({ rule: 'renju', rated: true });
  for (let count = 0; count < 30; count++) await win({});

  const visitor = await stranger(PHONE);
  const { page } = visitor;
  await page.goto('/');
  await visitor.goTo('Leaderboard');
  await visitor.link('Gomoku').click();
  await expect(page.getByText('Nobody has played a rated game')).toBeVisible();
  await visitor.link('Renju').click();
  await expect(page.getByRole('listitem')).toHaveText([
    /1 Strong 1 game 1662\?/,
    /2 Weak 1 game 1338\?/,
  ]);
  await inspect(visitor.link('Strong'));

  await visitor.link('Strong').click();
  await inspect(page.getByRole('img', { name: 'Rating graph. Lately: 1500, 1662' }));
  await expect(page.getByRole('region', { name: 'Gomoku' })).toContainText('30 won · 0 drawn');
  const games = page.getByRole('region', { name: 'Games' }).getByRole('link');
  await expect(games).toHaveCount(30);
  await visitor.press('Show older');
  await expect(games).toHaveCount(31);
  await expect(games.last()).toContainText(/Won Weak.*\+162/s);
  await visitor.press('Challenge or block');
  await visitor.press('Block');
  await expect(visitor.button('Unblock')).toBeVisible();
  await visitor.press('Close');
  await games.last().click();
  await expect(page).toHaveURL(`/t/${first}`);

  await page.goto('/people/nobody');
  await expect(page.getByRole('heading', { name: 'There is no such person' })).toBeVisible();
});
