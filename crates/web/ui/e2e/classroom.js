// A club with a teacher and a class, made as a script would make them.
import { execFileSync } from 'node:child_process';
import { BINARY } from './club.js';
import { callerWith, test as base, expect, PASSWORD, scripted } from './members.js';

export { expect };

export const test = base.extend({
  /** A member whom the admin has made a teacher, as a script. */
  coach: async ({ ownClub }, use) => {
    const args = ['admin', '--token', '--data', ownClub.data];
    const admin = callerWith(ownClub, execFileSync(BINARY, args, { encoding: 'utf8' }).trim());
    const coach = await scripted(ownClub, 'Coach');
    await admin(`/app/admin/people/${coach.id}/teacher`, { teacher: true });
    await use({ ...coach, password: PASSWORD });
  },

  /** Opens a browser in which the holder of a card, or the coach, has logged in. */
  loggedIn: async ({ stranger }, use) => {
    await use(async ({ name, password }, options) => {
      const visitor = await stranger(options);
      await visitor.page.goto('/login');
      await visitor.submit('Log in', { Name: name, Password: password });
      await expect(visitor.page).toHaveURL('/');
      return visitor;
    });
  },

  /** Makes the coach a class. Each of its pupils is a card, whose `asScript` gives a `call`. */
  classOf: async ({ ownClub, coach }, use) => {
    await use(async (...pupils) => {
      const made = await coach.call('/api/v1/classes', { name: 'Class 3', pupils });
      const logIn = async (card) => (await callerWith(ownClub, '')('/api/v1/login', card)).token;
      const withScript = (card) => ({
        ...card,
        asScript: async () => callerWith(ownClub, await logIn(card)),
      });
      return { id: made.id, pupils: made.pupils.map(withScript) };
    });
  },
});
