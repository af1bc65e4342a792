// Brings in the device, once the first page has all that it needs.
import { IS_POCKET, loadDevice } from './reach.svelte';

/** Time for the page's own requests to have come and gone. */
const SETTLE_MS = 1_000;

export function startDevice(): void {
  if (IS_POCKET) void loadDevice().then((device) => device.keepLinksInPocket());
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
  // It is tried again at the next visit.
  const setUp = () =>
    loadDevice().then(
      (device) => device.setUpUnasked(),
      () => {},
    );
  const whenIdle = globalThis.requestIdleCallback ?? setTimeout;
  addEventListener('load', () => setTimeout(() => whenIdle(setUp), SETTLE_MS));
}
