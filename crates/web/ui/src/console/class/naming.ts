// What a class is called.
import type { ClassView } from '../../api/types';
import { words } from './words';

export const LONGEST_CLASS_NAME = 40;

/** One that was given no name is known by its first pupil. */
export function className({ name, pupils }: ClassView): string {
  return name || words().classOf(pupils[0]?.name ?? '');
}
