import { expect, test, vi } from 'vitest';
import { notifyByWorker } from './notifications';

vi.mock('../settings/notifications', () => ({ isNotifying: () => true }));

test('a notification that is withdrawn before it has appeared does not stay', async () => {
  const events: string[] = [];
  const worker = {
    showNotification: async () => {
      await new Promise((resolve) => setTimeout(resolve));
      events.push('shown');
    },
    getNotifications: async () => events.map(() => ({ close: () => events.push('closed') })),
  };
  vi.stubGlobal('navigator', { serviceWorker: { getRegistration: async () => worker } });
  vi.stubGlobal('location', { href: '/t/table' });
  notifyByWorker('table', 'Your move', '')?.();
  await expect.poll(() => events).toEqual(['shown', 'closed']);
});
