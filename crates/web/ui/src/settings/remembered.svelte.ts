// Choices that all of a browser's tabs share: each saves only what it changes, and follows the others.
import { readStored, watchStored, withChanges, writeStored } from './stored';

/** State that lasts as long as the page. `parse` fills in whatever is not saved, or is unfit. */
export function remembered<T extends object>(
  key: string,
  version: number,
  parse: (saved: Record<string, unknown>) => T,
): T {
  const load = () => parse(readStored(key, version));
  const state = $state(load());
  let known: object = load();

  watchStored(key, () => {
    known = load();
    Object.assign(state, load());
  });
  $effect.root(() => {
    $effect(() => {
      const now = $state.snapshot(state) as object;
      if (JSON.stringify(now) === JSON.stringify(known)) return;
      writeStored(key, version, withChanges(readStored(key, version), known, now));
      known = now;
    });
  });
  return state;
}
