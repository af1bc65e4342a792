// How much larger than usual this person has the text, as styles/base.css sets it.
import { preferences } from './preferences.svelte';

export function textScale(): number {
  return preferences.largeText ? 1.1875 : 1;
}
