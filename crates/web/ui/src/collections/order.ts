// Works out where records go when they are moved a step up or down their chapter.

export type Step = 'up' | 'down';

/**
 * The record in front of which the `chosen` gather, or null for the end of the chapter. Undefined if
 * the step would change nothing.
 */
export function landing(all: string[], chosen: string[], step: Step): string | null | undefined {
  const isChosen = new Set(chosen);
  const places = all.flatMap((id, at) => (isChosen.has(id) ? [at] : []));
  const [first, last] = [places[0], places[places.length - 1]];
  if (first === undefined || last === undefined) return undefined;
  if (step === 'up') return all[first - 1] ?? all.slice(0, last).find((id) => !isChosen.has(id));
  return first + places.length === all.length ? undefined : (all[last + 2] ?? null);
}
