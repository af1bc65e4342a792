// A direct game from its page, against an old program on loopback.
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { expect, test } from './members.js';

test('the admin plays an old program, and sees what was ignored', async ({ admin }) => {
  const peer = createSocket('udp4').unref();
  await once(peer.bind(0, '127.0.0.1'), 'listening');
  const heard = [];
  let port;
  peer.on('message', (datagram, from) => {
    port = from.port;
    if (!String(datagram).startsWith('qishe')) heard.push(String(datagram));
  });
  const send = (text) => peer.send(text, port, '127.0.0.1');

  const teacher = await admin();
  const { page } = teacher;
  await page.goto('/');
  await teacher.link('Direct Xiangqi against another computer').click();
  const theirs = String(peer.address().port);
  await teacher.submit('Start', { 'Their port': theirs, 'Our port': theirs });
  await expect(page.getByRole('alert')).toContainText('the two ports differ');
  await teacher.submit('Start', { 'Our port': '0' });
  await expect(page.getByText('Waiting for them to press Start')).toBeVisible();
  await expect.poll(() => heard).toEqual(['join|']);
  send('<b>hello</b>');
  await expect(page.getByRole('region', { name: 'Ignored messages' })).toContainText(
    '<b>hello</b>',
  );

  send('conn|');
  await teacher.move('h2e2');
  await expect.poll(() => heard).toEqual(['join|', 'move|26|5|3|']);
  await expect(teacher.status).toContainText('Direct opponent');
  await expect(teacher.button('Take back')).toHaveCount(0);
  send('move|6|7|3|');
  await expect(teacher.moves).toHaveCount(2);
  send('join|');
  await expect(teacher.status).toContainText('The other side has started a new game');
  await teacher.insist('Resign');
  await expect.poll(() => heard.at(-1)).toBe('lose|');

  const first = page.url();
  send('join|');
  await expect(page).not.toHaveURL(first);
  await expect(teacher.status).toContainText('Waiting for Direct opponent');
  send('lose|');

  await teacher.link('Rematch').click();
  await expect(page.getByLabel('Their port')).toHaveValue(theirs);
  await teacher.press('Disconnect');
  await expect(page.getByText('Not connected')).toBeVisible();
  peer.close();
  await page.goto(first.replace('/t/', '/r/'));
  await expect(page.getByText('Direct opponent').first()).toBeVisible();
});
