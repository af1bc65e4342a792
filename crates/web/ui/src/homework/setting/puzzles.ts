// Fetches puzzles for a teacher to choose from, and describes them.
import { post } from '../../api/http';
import type { PuzzleChoice, PuzzleView } from '../../api/types';
import { themeName } from '../../games/themes';
import { itemTitle } from '../../puzzles/collections';

export async function choosePuzzles(body: PuzzleChoice): Promise<PuzzleView[]> {
  return (await post('/app/puzzles/choice', { body })).puzzles;
}

export function aboutPuzzle({ source, title, themes, rating }: PuzzleView): string {
  return [source ? itemTitle(source) : title, ...themes.slice(0, 2).map(themeName), rating]
    .filter(Boolean)
    .join(' · ');
}
