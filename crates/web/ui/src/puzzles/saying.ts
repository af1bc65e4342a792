// What is said to someone who is solving a puzzle.
import { Refusal } from '../api/http';
import type { PuzzleView, TryRuling } from '../api/types';
import { GAME } from '../games/games';
import { themeName } from '../games/themes';
import { gameWords } from '../games/words';
import type { Saying } from './BoardLayout.svelte';
import { words } from './words';

export function goalText({ game, side, goal, most_moves }: PuzzleView): string {
  const { goals, corner, toMove } = words();
  const isCorner = goal === 'gain' && GAME[game].hasDiscs;
  return toMove(gameWords().colours[side], isCorner ? corner : goals[goal](most_moves));
}

/** The rule, where the game's puzzles have several. */
function ruleText({ game, rule }: PuzzleView): string {
  return GAME[game].pools.length > 1 ? (gameWords().rules[game][rule]?.gist ?? '') : '';
}

function hintText({ game, hints }: PuzzleView): string | undefined {
  const [w, hint] = [words(), hints[hints.length - 1]];
  if (hint?.kind === 'theme') return w.themeHint(themeName(hint.theme));
  if (hint?.kind === 'squares') return GAME[game].movesPieces ? w.pieceHint : w.squaresHint;
  return hint && w.moveHint;
}

export function pointersOf({ hints }: PuzzleView): string[] {
  const hint = hints[hints.length - 1];
  if (hint?.kind === 'move') return [hint.move];
  return hint?.kind === 'squares' ? hint.squares : [];
}

/** Only a puzzle that is in open homework begins without hints. It may also be set while it is open. */
export function isHomework({ is_over, hints, hints_left }: PuzzleView, trouble: unknown): boolean {
  const isRefused = trouble instanceof Refusal && trouble.code === 'homework_first';
  return isRefused || (!is_over && hints.length + hints_left === 0);
}

/** Why a move was not taken. */
export function rulingText(ruling: TryRuling, isToHold: boolean): string {
  const w = words();
  if (ruling.kind === 'wrong') return w.consequences[ruling.consequence];
  if (ruling.kind === 'succeeds') return isToHold ? w.holdsForNow : w.winsToo;
  return ruling.kind === 'unclear' ? w.unclear : w.goOn;
}

export function sayingOf(puzzle: PuzzleView, ruling: TryRuling | null): Saying {
  const w = words();
  if (puzzle.is_over) {
    const detail = puzzle.themes.map(themeName).join(' · ');
    return {
      title: w.endings[puzzle.mark],
      detail,
      tone: puzzle.mark === 'shown' ? undefined : 'good',
    };
  }
  const said = ruling && rulingText(ruling, puzzle.goal === 'defend');
  if (ruling?.kind === 'wrong') return { title: w.wrong, detail: said ?? '', tone: 'bad' };
  const detail =
    said ?? hintText(puzzle) ?? (puzzle.view.moves.length > 0 ? w.goOn : ruleText(puzzle));
  return { title: goalText(puzzle), detail, tone: ruling?.kind === 'right' ? 'good' : undefined };
}
