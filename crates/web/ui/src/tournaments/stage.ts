// How far a tournament has come, and what that allows.
import type { RoundView, Tournament } from '../api/types';

export function lastRound({ rounds }: Tournament): RoundView | undefined {
  return rounds[rounds.length - 1];
}

/** How many boards of the last round still have a game to be played. */
export function openBoards(tournament: Tournament): number {
  return lastRound(tournament)?.boards.filter((board) => board.due).length ?? 0;
}

export function isClosed({ status, ended }: Tournament): boolean {
  return ended || status === 'over';
}

/** The round that can be paired now, if there is one. */
export function roundToPair(tournament: Tournament): number | null {
  const { rounds, system } = tournament;
  const isUnderWay = system === 'arena' ? rounds.length > 0 : openBoards(tournament) > 0;
  return isClosed(tournament) || isUnderWay ? null : rounds.length + 1;
}

/** A round robin with an odd field has one place left after its draw. */
export function takesEntries(tournament: Tournament): boolean {
  const { system, rounds, planned_rounds, standings } = tournament;
  const hasPlace = system === 'round_robin' ? standings.length % 2 === 1 : system !== 'knockout';
  const hasRoundLeft = rounds.length < (planned_rounds ?? Infinity);
  return !isClosed(tournament) && (rounds.length === 0 || (hasPlace && hasRoundLeft));
}

/** The rounds that someone can still ask to sit out. */
export function byeRounds(tournament: Tournament): number[] {
  const { system, rounds, planned_rounds } = tournament;
  if (system !== 'swiss' || isClosed(tournament)) return [];
  const length = (planned_rounds ?? 0) - rounds.length;
  return Array.from({ length }, (_, index) => rounds.length + index + 1);
}

export function hasOnlineGames(tournament: Tournament): boolean {
  const boards = lastRound(tournament)?.boards ?? [];
  if (tournament.system === 'arena') return boards.some((board) => board.table);
  return boards.some((board) => board.table ?? board.games[board.games.length - 1]?.table);
}

/** How many games a board has before any play-off. */
export function regularGames({ plan, system }: Tournament): number {
  return plan.double && system !== 'round_robin' ? 2 : 1;
}
