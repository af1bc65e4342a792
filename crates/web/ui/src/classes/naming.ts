// What a class is called.
import type { ClassCard } from '../api/types';
import { day } from '../i18n/dates';
import { words } from './words';

export const LONGEST_CLASS_NAME = 40;

/** One that was given no name is known by the day on which it was made. */
export function className({ name, at }: ClassCard): string {
  return name || words().unnamed(day(at));
}
