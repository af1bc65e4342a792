// Friends: asking, answering, seeing each other, and parting.
import { inspect } from './axe.js';
import { begin, scripted } from './members.js';
import { expect, test } from './regular.js';
import { PHONE } from './screens.js';

const region = ({ page }, name) => page.getByRole('region', { name, exact: true });
const friendsOf = (visitor) => region(visitor, 'Your friends').getByRole('listitem');
const idOf = async (visitor) => (await visitor.ask('/app/me')).user.id;
const ask = (script, id) => script.call(`/app/people/${id}/friend`, { wanted: true });

test('a request from the hall reaches the home page, and either friend can end it', async ({
  comeIn,
}) => {
  const [ann, zoe] = [await comeIn('Ann'), await comeIn('Zoe', PHONE)];
  await comeIn('Bob');
  await zoe.goTo('Play');
  await ann.approach('Zoe', 'Add friend');
  await expect(ann.dialog).toContainText('Friend request sent');
  await ann.press('Close');

  await region(zoe, 'Up next').getByRole('link', { name: 'Friend request Ann' }).click();
  await inspect(zoe.button('Accept'));
  await zoe.press('Accept');
  await expect(friendsOf(zoe)).toHaveText([/Ann\s+Online/]);
  await expect(ann.online.getByRole('listitem')).toHaveText([/Ann/, /Zoe\s+Friend/, /Bob/]);

  await zoe.press('Message');
  await zoe.say('Shall we play?');
  await zoe.press('Close');
  await zoe.press('Challenge');
  await expect(zoe.button('Gomoku', zoe.dialog)).toBeVisible();
  await zoe.press('Close');

  await zoe.insist('Remove');
  await expect(zoe.page.getByText('No friends yet.')).toBeVisible();
  await expect(ann.online.getByRole('listitem')).toHaveText([/Ann/, /Bob/, /Zoe/]);
});

test('a request can be withdrawn or declined, and a guest is neither asked nor asks', async ({
  comeIn,
}) => {
  const [ann, bob, guest] = [await comeIn('Ann'), await comeIn('Bob'), await comeIn()];
  for (const visitor of [ann, bob, guest]) await visitor.goTo('Friends');
  await inspect(guest.page.getByText('Friends are for members'));
  await ann.page.getByLabel('Find someone by name').fill('Guest');
  await expect(ann.page.getByText('No member of that name is online.')).toBeVisible();

  await ann.page.getByLabel('Find someone by name').fill('Bo');
  await ann.press('Add friend');
  await expect(region(bob, 'Requests to answer')).toContainText('Ann');
  await ann.press('Withdraw', region(ann, 'Requests sent'));
  await expect(region(bob, 'Requests to answer')).toBeHidden();

  await ann.page.goto(`/people/${await idOf(bob)}`);
  await ann.press('Add friend');
  await expect(ann.button('Withdraw')).toBeVisible();
  await bob.press('Decline');
  await expect(ann.button('Add friend')).toBeVisible();
});

test('a friend’s game can be watched, and blocking ends the friendship', async ({
  member,
  ownClub,
}) => {
  const [ann, bob] = [await member('Ann'), await scripted(ownClub, 'Bob')];
  await ask(bob, await idOf(ann));
  const table = await begin([bob, await scripted(ownClub, 'Cy')], { game: 'gomoku' }, 'h8 h9');
  await ann.goTo('Friends');
  await ann.press('Accept');
  await expect(ann.link('Watch')).toHaveAttribute('href', `/t/${table}`);

  await ann.press('Challenge');
  await ann.press('Block');
  await expect(ann.page.getByText('No friends yet.')).toBeVisible();
});
