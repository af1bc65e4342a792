// What is said to someone who is trying a mistake again.
import type { MistakeCard, Why } from '../api/types';
import { gameWords } from '../games/words';
import type { Stage } from './retry.svelte';
import { lineText, stepText } from './notation';
import { reasonsText } from './reasons';
import { words } from './words';

/** These would give the answer away, or praise a move that does not solve it. */
const UNSAID: Why['kind'][] = [
  'misses_theme',
  'misses_corner',
  'misses_attack',
  'sacrifice',
  'only_move',
];

/** A heading, and what follows it. */
export function retryText(card: MistakeCard, stage: Stage): [string, string] {
  const w = words();
  if (!('review' in stage)) {
    const title = stage.kind === 'checking' ? w.checking : w.toMove(gameWords().colours[card.side]);
    return [title, w.wasPlayed(stepText(card.played))];
  }
  const { side, played, best, why } = stage.review;
  const move = stepText(played);
  if (stage.kind === 'answered') return [w.answer, lineText(best)];
  if (stage.kind === 'solved') {
    const other = best.slice(0, 1).filter((step) => step.move !== played.move);
    return [w.solved, other.length > 0 ? w.isAsGood(move, lineText(other)) : w.isBest(move)];
  }
  if (played.move === card.played.move) return [w.wrong, w.sameAgain];
  const reasons = reasonsText({ side, why: why.filter(({ kind }) => !UNSAID.includes(kind)) });
  return [w.wrong, reasons || w.thereIsBetter(move)];
}
