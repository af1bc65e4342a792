// Bot accounts, and the scopes of tokens.
import { inspect } from './axe.js';
import { expect, scripted, test } from './members.js';

test('an account becomes a bot for good, and its token has the scopes that were chosen', async ({
  member,
}) => {
  const fish = await member('Fish');
  const { page } = fish;
  await page.goto('/account');
  await fish.press('Make this a bot account');
  await inspect(fish.dialog);
  await fish.press('Become a bot for good');
  await expect(page.getByText('This is a bot’s account')).toBeVisible();
  await fish.submit('Change name', { Name: 'Carp' });
  await expect(fish.corner).toContainText('BOT Carp');

  const scope = (name) => page.getByRole('switch', { name });
  await expect(scope(/^Metrics/)).toBeHidden();
  await scope(/^Play/).uncheck();
  await expect(page.getByRole('alert')).toHaveText('Allow it at least one thing.');
  await scope(/^Read/).check();
  await scope(/^Import/).check();
  await fish.submit('Make a token', { 'What it is for': 'archive' });
  await fish.press('Close');
  await expect(page.getByRole('listitem').filter({ hasText: 'archive' })).toContainText(
    'Read · Import',
  );
});

test('a bot is named as one in the hall, in its challenge and at the table', async ({
  member,
  ownClub,
}) => {
  const fish = await scripted(ownClub, 'Fish');
  await fish.call('/api/v1/me/bot', {});
  const mei = await member('Mei');
  const { page } = mei;
  await page.goto('/hall');
  await expect(mei.button('BOT Fish')).toBeVisible();
  const seats = ['me', { user: (await mei.ask('/api/v1/me')).id }];
  await fish.call('/api/v1/challenges', { game: 'gomoku', seats });
  await expect(page.getByRole('region', { name: 'Challenge' })).toContainText('BOT Fish');
  await mei.press('Accept');
  await expect(mei.link('BOT Fish')).toBeVisible();
  expect((await mei.snapshot()).status).toBe('playing');
});
