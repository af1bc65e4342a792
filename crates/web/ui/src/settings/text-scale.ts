// How much larger than usual this person has the text, as base.css and elder.css set it.
import { preferences } from './preferences.svelte';

export function textScale(): number {
  if (preferences.elder) return 1.25;
  return preferences.largeText ? 1.1875 : 1;
}
