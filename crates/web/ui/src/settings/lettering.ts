// The coordinates that a Xiangqi board needs: those in which this person reads its moves.
import type { Lettering } from '../board/look';
import { notation } from './preferences.svelte';

export function lettering(): Lettering {
  return notation() === 'iccs' ? 'squares' : 'files';
}
