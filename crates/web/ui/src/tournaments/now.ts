// The time, for what counts down on the page.
import { createSubscriber } from 'svelte/reactivity';

const TICK_MS = 500;

const subscribe = createSubscriber((update) => {
  const timer = setInterval(update, TICK_MS);
  return () => clearInterval(timer);
});

/** Whatever reads it is drawn again at each tick. */
export function now(): number {
  subscribe();
  return Date.now();
}
