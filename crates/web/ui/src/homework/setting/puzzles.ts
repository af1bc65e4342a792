// Fetches puzzles for a teacher to choose from, and describes them.
import { post } from '../../api/http';
import type { PuzzleChoice, PuzzleView } from '../../api/types';
import { themeName } from '../../games/themes';
import { itemTitle } from '../../puzzles/collections';

export const BANDS = {
  first: { from_rating: 0, to_rating: 799 },
  easy: { from_rating: 800, to_rating: 1099 },
  middling: { from_rating: 1100, to_rating: 1499 },
  hard: { from_rating: 1500, to_rating: 1899 },
  hardest: { from_rating: 1900, to_rating: 9999 },
};
export type Band = keyof typeof BANDS;

export async function choosePuzzles(body: PuzzleChoice): Promise<PuzzleView[]> {
  return (await post('/app/puzzles/choice', { body })).puzzles;
}

export function aboutPuzzle({ source, title, themes, rating }: PuzzleView): string {
  return [source ? itemTitle(source) : title, ...themes.slice(0, 2).map(themeName), rating]
    .filter(Boolean)
    .join(' · ');
}
