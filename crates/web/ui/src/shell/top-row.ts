// Whether a notice at the top edge of the window would lie on a table's buttons.
import { innerHeight, innerWidth } from 'svelte/reactivity/window';
import { Grid } from '../board/grid';
import { textScale } from '../settings/text-scale';
import { arrange } from '../table/arrangement';
import { tablePath } from './paths';
import { router } from './router.svelte';

/** The tallest board, which leaves the least room. */
const { box } = new Grid('xiangqi', { files: 9, ranks: 10 });
const ASPECT = box.width / box.height;

export function isTopRowTaken(): boolean {
  const [width, height] = [innerWidth.current ?? 0, innerHeight.current ?? 0];
  const { plan } = arrange({ width, height, header: 0, aspect: ASPECT, textScale: textScale() });
  return router.path.startsWith(tablePath('')) && (plan === 'short' || plan === 'tight');
}
