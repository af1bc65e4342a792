// Chat in the hall, at a table and in private.
import { inspect } from './axe.js';
import { becomeAdmin } from './members.js';
import { expect, meet, test } from './regular.js';
import { PHONE } from './screens.js';
import { play } from './visitor.js';

test('the hall hears text as text, with comings and goings, and keeps its history', async ({
  comeIn,
}) => {
  const first = await comeIn('First');
  const second = await comeIn('Second');
  await expect(first.log).toContainText('Second arrived');

  const markup = '<img src=x onerror=alert(1)> <b>好棋</b>';
  await second.say(markup);
  await expect(first.log).toContainText(markup);
  await expect(first.log.locator('img, b')).toHaveCount(0);

  await second.field.fill('ni hao');
  await second.field.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await second.field.dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  await expect(second.field).toHaveValue('ni hao');
  await second.field.clear();
  await second.press('Quick phrases');
  await second.press('Anyone for a game?');
  await expect(first.log).toContainText('Anyone for a game?');

  // One person may say only twenty lines at once.
  for (const speaker of [first, second, await comeIn()]) {
    for (let line = 0; line < 17; line++) await speaker.ask('/app/hall/chat', { text: `${line}` });
  }
  await first.page.reload();
  await expect(first.log.locator('.speech')).toHaveCount(50);
  await first.press('Earlier lines');
  await expect(first.log.locator('.speech')).toHaveCount(53);

  await second.page.close();
  await expect(first.log).toContainText('Second left');
});

test('a private message waits unread for its person, who may block the writer', async ({
  comeIn,
}) => {
  const writer = await comeIn('Writer');
  const reader = await comeIn('Reader');
  const button = reader.page.getByRole('banner').getByRole('button', { name: 'Messages' });
  await reader.page.goto('/about');
  await writer.say('in the open');
  await writer.approach('Reader', 'Message');
  await writer.say('between us');
  await expect(button).toHaveAccessibleName('Messages 1 unread');

  await button.click();
  await reader.dialog.getByRole('button', { name: 'Writer' }).click();
  await expect(reader.log).toContainText('between us');
  await inspect(reader.log);
  await reader.say('agreed');
  await expect(writer.log).toContainText('agreed');
  await expect.poll(async () => (await reader.ask('/app/inbox')).conversations[0].unread).toBe(0);

  await reader.enterHall();
  await expect(reader.log).toContainText('in the open');
  await reader.approach('Writer', 'Block');
  await expect(reader.log).not.toContainText('in the open');
  await inspect(reader.dialog);
  await writer.field.fill('still there?');
  await writer.press('Send');
  await expect(writer.page.getByRole('alert')).toContainText('blocked');
  await expect(writer.field).toHaveValue('still there?');

  await reader.page.reload();
  await reader.approach('Writer', 'Unblock');
  await expect(reader.log).toContainText('in the open');
});

test('rated players hear the watchers only after the end', async ({ comeIn }) => {
  const [red, black, watcher] = [await comeIn('One'), await comeIn('Two'), await comeIn()];
  await red.lay(1, 'Red', { rated: true });
  await meet(red, black, 1, 'Black');
  await watcher.table(1).getByRole('link').click();
  await expect(watcher.log).toContainText('One has Red, Two has Black');
  await expect(watcher.page.getByText('only after the end')).toBeVisible();
  await play([red, black], 'h2e2 h9g7');
  await watcher.say('take the pawn');
  await black.say('good luck');
  for (const listener of [red, watcher]) await expect(listener.log).toContainText('good luck');
  await expect(red.log).not.toContainText('take the pawn');

  await red.insist('Resign');
  await expect(red.log).toContainText('take the pawn');
  await expect(red.log).toContainText('Black wins · Red resigned');
});

test('on a phone the hall fits, and the chat is a sheet that moves nothing', async ({ comeIn }) => {
  const [host, guest] = [await comeIn('Host'), await comeIn('长'.repeat(24), PHONE)];
  const chat = guest.page.getByRole('button', { name: /^Chat/ });
  await host.say('w'.repeat(200));
  await expect(chat).toHaveAccessibleName('Chat 1 unread');
  await host.lay(1, 'Red');
  await inspect(guest.table(1).getByText('Host'));

  await meet(host, guest, 1, 'Black');
  const place = await guest.board.boundingBox();
  await host.say('hello');
  await expect(chat).toHaveAccessibleName('Chat 1 unread');
  await chat.tap();
  await guest.say('你好');
  await expect(guest.field).toBeInViewport({ ratio: 1 });
  await host.move('h2e2');
  await expect(guest.dialog).toHaveAccessibleName('Your move');
  expect(await guest.board.boundingBox()).toEqual(place);
  await inspect(guest.log);
  await guest.press('Close');
  await expect(chat).toHaveAccessibleName('Chat');
});

test('a chat that is turned off says so, and an admin can still be written to', async ({
  comeIn,
  ownClub,
}) => {
  const [teacher, pupil] = [await comeIn('Teacher'), await comeIn('Pupil'), await comeIn('Friend')];
  await becomeAdmin(teacher, ownClub);
  await teacher.link('Settings').click();
  for (const name of [/^Hall chat/, /^Private messages/]) {
    await teacher.page.getByRole('switch', { name }).uncheck();
  }
  await expect(pupil.page.getByText('turned the hall’s chat off')).toBeVisible();
  await pupil.approach('Friend', 'Message');
  await expect(pupil.page.getByText('turned private messages off')).toBeVisible();
  await expect(pupil.field).toHaveCount(0);
  await pupil.approach('Teacher', 'Message');
  await pupil.say('May I leave early?');
});
