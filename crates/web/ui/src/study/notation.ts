// Writes moves in the reader's notation, and figures with their signs.
import type { LineStep } from '../api/types';
import { notation } from '../settings/preferences.svelte';
import { plyText } from '../table/score-sheet';

export function stepText(step: LineStep): string {
  return plyText(step.move, step, notation());
}

export function lineText(steps: LineStep[]): string {
  return steps.map(stepText).join(' ');
}

export function withSign(number: number, digits = 0): string {
  const text = Math.abs(number).toFixed(digits);
  return Number(text) === 0 ? text : (number > 0 ? '+' : '−') + text;
}
