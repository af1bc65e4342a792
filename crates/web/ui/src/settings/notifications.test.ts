import { afterEach, expect, test, vi } from 'vitest';
import { notify, setNotifying } from './notifications';

function browserThatAnswers(answer) {
  const shown = new Set();
  class Notification {
    static permission = 'default';
    static requestPermission = async () => (Notification.permission = answer);
    constructor() {
      shown.add(this);
    }
    close = () => shown.delete(this);
  }
  vi.stubGlobal('isSecureContext', true).stubGlobal('Notification', Notification);
  vi.stubGlobal('window', { Notification });
  return shown;
}

afterEach(() => vi.unstubAllGlobals());

test('a notification is shown only to whoever asked for them, until it is withdrawn', async () => {
  const shown = browserThatAnswers('granted');
  expect(notify('table', 'Your move', '')).toBeNull();
  await setNotifying(true);
  const withdraw = notify('table', 'Your move', '');
  expect(shown.size).toBe(1);
  withdraw();
  expect(shown.size).toBe(0);
});

test('a browser that refuses its permission shows none', async () => {
  browserThatAnswers('denied');
  await setNotifying(true);
  expect(notify('table', 'Your move', '')).toBeNull();
});
