// The system's notifications, for whoever has asked for them. Browsers keep them for HTTPS and localhost.
import { preferences } from './preferences.svelte';

export function canNotify(): boolean {
  return isSecureContext && 'Notification' in window && Notification.permission !== 'denied';
}

export function isNotifying(): boolean {
  return preferences.notifies && canNotify() && Notification.permission === 'granted';
}

/** Turning them on asks the browser's permission. */
export async function setNotifying(on: boolean): Promise<void> {
  preferences.notifies = on && (await Notification.requestPermission()) === 'granted';
}

/** Shows one until the returned function is called. Tabs that give the same `tag` share it. */
export function notify(tag: string, title: string, body: string): (() => void) | null {
  if (!isNotifying()) return null;
  try {
    const notification = new Notification(title, { tag, body, icon: '/icon-192.png' });
    notification.onclick = () => window.focus();
    return () => notification.close();
  } catch {
    // Android lets only a service worker raise one.
    return null;
  }
}
