// Watches for the club's going and coming back, and for whatever calls for a delivery.
import { untrack } from 'svelte';
import { club } from '../api/club.svelte';
import { storage } from './calls';
import { probe } from './contact';
import { sync } from './outbox.svelte';
import { IS_POCKET, reach } from './reach.svelte';
import { readiness } from './readiness.svelte';

const PROBE_EVERY_MS = 4_000;

export function followClub(): void {
  storage.onWrite = (keys, { address }) => {
    if (!address.startsWith('/device/')) void readiness.askToPersist();
    if (keys.includes('outbox') && !address.startsWith('/device/outbox')) void sync();
  };
  if (IS_POCKET) return;

  const look = () => reach.isSetUp && !document.hidden && void probe();
  const lookIfOut = () => reach.isOut && look();
  setInterval(lookIfOut, PROBE_EVERY_MS);
  addEventListener('online', lookIfOut);
  addEventListener('offline', look);
  document.addEventListener('visibilitychange', lookIfOut);
  club.socket.onConnect(() => reach.isSetUp && (reach.club = 'in'));
  club.socket.listen('stale', ({ what }) => (what === 'me' || what === 'homework') && sync());

  $effect.root(() => {
    const user = $derived(club.user?.id);
    let wasOut = false;
    $effect(() => {
      if (club.lost) untrack(look);
    });
    $effect(() => {
      void user;
      if (reach.club === 'in') untrack(() => void (wasOut ? welcomeBack() : sync()));
      wasOut = reach.isOut;
    });
  });
}

async function welcomeBack(): Promise<void> {
  await club.identify().catch(() => {});
  club.socket.wake();
  await sync();
  await readiness.goOn();
}
