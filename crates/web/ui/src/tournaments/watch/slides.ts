// What a projector shows of a tournament, one screenful after another.
import type { Tournament } from '../../api/types';
import { lastRound } from '../stage';

export const ROWS = 12;
const BOARDS_ON_A_PAGE = 12;
/** Of live boards and of standings, so that in a large field the pairings still come round. */
const MOST_PAGES = 4;

export interface Slide {
  kind: 'entrants' | 'live' | 'pairings' | 'standings' | 'teams';
  page: number;
  pages: number;
}

/** `columns` is how many lists of `ROWS` fit side by side. */
export function slidesOf(tournament: Tournament, columns: number): Slide[] {
  const { standings, teams, system, status } = tournament;
  const paged = (kind: Slide['kind'], items: number, most = Infinity, length = ROWS * columns) => {
    const pages = Math.min(most, Math.ceil(items / length));
    return Array.from({ length: pages }, (_, page) => ({ kind, page, pages }));
  };
  const boards = lastRound(tournament)?.boards;
  if (!boards) return paged('entrants', Math.max(1, standings.length), Infinity, ROWS);
  const online = boards.filter(
    (it) => it.table ?? (system !== 'arena' && it.games.some((game) => game.table)),
  );
  const isLive = boards.some((it) => it.table);
  const hasScores = system === 'arena' || standings.some((it) => it.points > 0);
  const slides = [
    ...paged('live', isLive ? online.length : 0, MOST_PAGES, BOARDS_ON_A_PAGE),
    ...paged('pairings', system === 'arena' || status === 'over' ? 0 : boards.length),
    ...paged('standings', hasScores ? standings.length : 0, MOST_PAGES),
    ...paged('teams', hasScores ? teams.length : 0, 1),
  ];
  return slides.length > 0 ? slides : paged('standings', Math.max(1, standings.length), MOST_PAGES);
}

/** The slide's share of `items`, in columns. */
export function columnsOn<T>(items: T[], { page }: Slide, columns: number): T[][] {
  const shown = items.slice(page * ROWS * columns, (page + 1) * ROWS * columns);
  const length = shown.length > ROWS ? Math.ceil(shown.length / columns) : ROWS;
  return [shown.slice(0, length), shown.slice(length)].filter((column) => column.length > 0);
}
