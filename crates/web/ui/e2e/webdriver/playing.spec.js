// Games against the computer and between people, accounts, and the board on a phone.
import { Key } from 'selenium-webdriver';
import { measure } from '../board-size.js';
import { PASSWORD } from '../members.js';
import { expect, test } from './fixtures.js';
import { MOVES, STATUS } from './person.js';

const FIRST_MOVES = { Xiangqi: 'h2e2', Gomoku: 'h8', Othello: 'f5' };

test('a page’s errors are noticed, even after a reload', async ({ person }) => {
  await person.goto('/');
  await person.run(() => {
    document.body.append(Object.assign(document.createElement('script'), { text: 'forbidden' }));
  });
  await person.poll(() => person.run(() => sessionStorage.errors)).toBeTruthy();
  await person.reload();
  expect(await person.errors()).toContainEqual(expect.stringContaining('blocked inline'));
});

for (const [game, move] of Object.entries(FIRST_MOVES)) {
  test(`${game} against the computer outlives a reload`, async ({ person }) => {
    await person.goto('/');
    await person.begin(game);
    await person.attempt(move);
    await person.texts(MOVES).toHaveLength(2);
    await person.reload();
    await person.texts(MOVES).toHaveLength(2);
    await person.insist('Resign');
    await person.sees('resigned', STATUS);
  });
}

test('two people click, drag and chat at one table', async ({ arrive }) => {
  const [host, guest] = [await arrive(), await arrive()];
  await host.goto('/');
  await host.begin('Xiangqi', 'Invite a friend', 'Get a link');
  const { element } = await host.find('input', 'Link to this table');
  await guest.goto(await element.getProperty('value'));
  await guest.press('Join');
  await host.attempt('h2e2');
  await guest.sees('Your move', STATUS);
  await guest.drag('h9', 'g7');
  await host.texts(MOVES).toEqual([expect.stringMatching('C2=5'), expect.stringMatching('H8')]);
  await guest.type('Say something', '好棋 good move', Key.ENTER);
  await host.sees('好棋 good move', '[role=log]');
});

test('a member registers, and logs in at another browser', async ({ arrive }) => {
  const [first, second] = [await arrive(), await arrive()];
  await first.goto('/register');
  await first.submit('Register', { Name: 'Annabel', Password: PASSWORD });
  await first.path().toBe('/');
  await second.logIn({ name: 'Annabel', password: PASSWORD });
  await second.reload();
  expect((await second.ask('/app/me')).user.name).toBe('Annabel');
});

test('on a phone each board is large, and the clocks and actions are in view', async ({
  person,
}) => {
  const clock = { game_seconds: 600, move_seconds: 300 };
  await person.ask('/api/v1/guests', {});
  for (const game of ['xiangqi', 'gomoku', 'othello']) {
    const { id } = await person.ask('/api/v1/tables', { game, clock, seats: ['me', 'me'] });
    await person.goto(`/t/${id}`);
    await person.texts('.board.playable').toHaveLength(1);
    for (const size of ['320x480', '360x520', '390x664', '640x360']) {
      const [width, height] = size.split('x').map(Number);
      await person.resize({ width, height });
      expect.soft(await person.run(measure), `${game} at ${size}`).toMatchObject({
        isLarge: true,
        isInView: true,
        scrolls: false,
        clocks: 4,
        hidden: [],
      });
    }
  }
});
