// What the reader wants on paper. It is remembered for the next printing.
import { remembered } from '../settings/remembered.svelte';
import { oneOf } from '../settings/stored';
import { DIAGRAMS, INTERVALS, type Choices } from './typeset';

const VERSION = 1;

export const choices = remembered<Choices>('print', VERSION, (saved) => ({
  diagrams: oneOf(saved.diagrams, DIAGRAMS, 'usual'),
  every: oneOf(saved.every, INTERVALS, 10),
  variations: saved.variations !== false,
}));
