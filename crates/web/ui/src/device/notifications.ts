// Notifications that the service worker shows for a page. Android lets no page show one itself.
import { isNotifying } from '../settings/notifications';

/** In order, or one that is withdrawn at once would be shown afterwards, and stay. */
let queue: Promise<unknown> = Promise.resolve();

function ask(work: (worker: ServiceWorkerRegistration) => Promise<void>): void {
  queue = queue
    .then(() => navigator.serviceWorker.getRegistration())
    .then((worker) => worker && work(worker))
    // The tab's title calls too, so nothing is lost with a notification.
    .catch(() => {});
}

/** Shows one until the returned function is called. Its `data` is the address of this page. */
export function notifyByWorker(tag: string, title: string, body: string): (() => void) | null {
  if (!isNotifying() || !('serviceWorker' in navigator)) return null;
  const options = { tag, body, icon: '/icon-192.png', data: location.href };
  ask((worker) => worker.showNotification(title, options));
  return () =>
    ask(async (worker) => {
      for (const shown of await worker.getNotifications({ tag })) shown.close();
    });
}
