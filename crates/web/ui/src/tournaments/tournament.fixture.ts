// Tournaments for tests to vary.
import type { BoardResult, BoardView, RoundView, Tournament } from '../api/types';
import type { Entrant } from './field';
import { firstChoices, planOf } from './plan/choices';

export function entrant(number: number, changes: Partial<Entrant> = {}): Entrant {
  const who = { name: `P${number}`, user: null, level: null, team: null, rating: null };
  const figures = { rank: number, points: 0, tiebreaks: {}, scores: [] };
  return {
    ...who,
    ...figures,
    number,
    entrant: number - 1,
    withdrawn: false,
    confirmed: true,
    ...changes,
  };
}

/** A board without results has a game due, and one without a second player is the bye. */
export function board(first: number, second: number | null, ...results: BoardResult[]): BoardView {
  const games = results.map((result) => ({ result }));
  const state =
    second === null
      ? ({ bye: 'allocated' } as const)
      : games.length === 0 && ({ due: 'regular' } as const);
  return { board: 0, first, second, result: results[0] ?? null, online: false, games, ...state };
}

export function round(number: number, boards: BoardView[]): RoundView {
  const numbered = boards.map((it, index) => ({ ...it, board: index + 1 }));
  return {
    round: number,
    published_at: 0,
    paused: false,
    by_hand: false,
    outdated: false,
    boards: numbered,
  };
}

/** A Xiangqi Swiss of five, as a stranger sees it. */
export function tournament(changes: Partial<Tournament> = {}): Tournament {
  return {
    ...{ id: 'cup', seq: 1, name: 'Cup', game: 'xiangqi', system: 'swiss', status: 'running' },
    ...{ plan: planOf(firstChoices()), organiser: { user: null, name: 'Ann' }, arbiters: [] },
    ...{ planned_rounds: 5, next_round_at: null, ends_at: null, ended: false, halted: false },
    ...{
      rounds: [],
      standings: [1, 2, 3, 4, 5].map((it) => entrant(it)),
      teams: [],
      bracket: null,
    },
    scoring: [2, 1, 0],
    you: { entrant: null, table: null, arbiter: false, organiser: false, code: null, draft: null },
    ...changes,
  };
}
