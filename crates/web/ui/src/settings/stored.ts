// Small records kept in localStorage, each under a version, so that a later shape never misreads one.

const PREFIX = 'qishe.';

/** What was saved under `key`; empty if it is absent, damaged or of another version. */
export function readStored(key: string, version: number): Record<string, unknown> {
  try {
    const saved = JSON.parse(localStorage.getItem(PREFIX + key) ?? '{}');
    return saved.version === version ? saved : {};
  } catch {
    return {};
  }
}

export function writeStored(key: string, version: number, fields: object): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify({ ...fields, version }));
  } catch {
    // Storage is blocked or full. The choice still holds until the page closes.
  }
}

/** Calls `listener` when another tab has changed what is under `key`, or may have. */
export function watchStored(key: string, listener: () => void): void {
  globalThis.window?.addEventListener('storage', (event) => {
    if (event.key === PREFIX + key) listener();
  });
  // A page that the Back button brings out of the browser's cache has heard nothing meanwhile.
  globalThis.window?.addEventListener('pageshow', ({ persisted }) => persisted && listener());
}

/** `saved`, with just the fields that differ between `before` and `after` laid over it. */
export function withChanges(saved: unknown, before: object, after: object): object {
  const merged: Record<string, unknown> = { ...Object(saved) };
  for (const [field, value] of Object.entries(after)) {
    const old: unknown = Reflect.get(before, field);
    if (JSON.stringify(value) === JSON.stringify(old)) continue;
    const isRecord = value && typeof value === 'object' && !Array.isArray(value);
    merged[field] = isRecord ? withChanges(merged[field], Object(old), value) : value;
  }
  return merged;
}

/** `value` if it is among `allowed`, else `fallback`. */
export function oneOf<T>(value: unknown, allowed: readonly T[], fallback: T): T {
  return allowed.find((choice) => choice === value) ?? fallback;
}

/** `value` if it is a number from `least` to `most`, else `fallback`. */
export function within(value: unknown, least: number, most: number, fallback: number): number {
  return typeof value === 'number' && value >= least && value <= most ? value : fallback;
}
