// Turns a diagram into a position that moves can be made from.
import { checkPosition } from '../api/records';
import { Worded } from '../api/refusals';
import { flawText } from '../editor/flaws';
import type { Teaching } from './teaching.svelte';

/** The board only refuses, so the editor's check is asked what is wrong. */
export async function playFromDiagram(teaching: Teaching): Promise<void> {
  try {
    await teaching.send({ type: 'play' });
  } catch (error) {
    if (!teaching.page) throw error;
    const { game, rule, position } = teaching.page;
    const { flaw } = await checkPosition({ game, rule, position });
    throw flaw ? new Worded(flawText(flaw)) : error;
  }
}
