// The changes that an arbiter makes to a draft. Each gives all of its boards.
import type { NewBoard, RoundView, TournamentStanding } from '../../api/types';

/** The club adds the byes that were asked for by itself. */
export function boardsOf({ boards }: RoundView): NewBoard[] {
  const paired = boards.filter(({ bye }) => !bye || bye === 'allocated');
  return paired.map(({ first, second }) => ({ first, second }));
}

/** Those who would sit the round out without having asked to. */
export function unpaired({ boards }: RoundView, entrants: TournamentStanding[]): number[] {
  const placed = new Set(boards.flatMap(({ first, second }) => [first, second]));
  return entrants.filter((it) => !it.withdrawn && !placed.has(it.number)).map((it) => it.number);
}

function seats({ first, second }: NewBoard, player: number): boolean {
  return first === player || second === player;
}

/** Two players change places. If neither has one, they get a board together. */
export function swapped(boards: NewBoard[], a: number, b: number): NewBoard[] {
  if (!boards.some((it) => seats(it, a) || seats(it, b)))
    return [...boards, { first: a, second: b }];
  const other = (player: number) => (player === a ? b : player === b ? a : player);
  return boards.map(({ first, second }) => ({
    first: other(first),
    second: second ? other(second) : null,
  }));
}

/** Breaks up the board of `player`, which leaves their opponent unpaired too. */
export function without(boards: NewBoard[], player: number): NewBoard[] {
  return boards.filter((it) => !seats(it, player));
}

export function withBye(boards: NewBoard[], player: number): NewBoard[] {
  return [...without(boards, player), { first: player, second: null }];
}

/** The board of `player` becomes the one before. */
export function movedUp(boards: NewBoard[], player: number): NewBoard[] {
  const index = boards.findIndex((it) => seats(it, player));
  const moved = [...boards];
  if (index > 0) moved.splice(index - 1, 0, ...moved.splice(index, 1));
  return moved;
}
