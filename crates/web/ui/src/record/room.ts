// Says when a record's page must give up its row of buttons, so that the board can be large.
import { innerHeight, innerWidth } from 'svelte/reactivity/window';
import { textScale } from '../settings/text-scale';

/** The height that lies above and below the board with that row, and with a collection's steps. */
const ROOMY = { buttons: 130, text: 196 };
/** Lying down, a narrower window has no room for the buttons beside the board. */
const ROOMY_WIDTH = 600;

/** `aspect` is the board's width over its height. */
export function isCompact(aspect: number): boolean {
  const [width, height] = [innerWidth.current ?? 0, innerHeight.current ?? 0];
  if (width > height) return width < ROOMY_WIDTH;
  return height - width / aspect < ROOMY.buttons + ROOMY.text * textScale();
}
