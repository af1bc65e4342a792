// A knockout's matches, with the scores that their boards have.
import type { BoardView, Tournament } from '../../api/types';
import { figure, pointsOf } from '../naming';

interface Slot {
  /** 0 if it stays empty, and null while it is undecided. */
  player: number | null;
  score: string;
  isThrough: boolean;
}

export type Match = Slot[];

/** With the play-off's games. */
function scoreOf(
  tournament: Tournament,
  board: BoardView | undefined,
  player: number | null,
): string {
  if (!board?.games.length) return '';
  const side = board.first === player ? 0 : 1;
  return figure(board.games.reduce((sum, it) => sum + pointsOf(tournament, it.result)[side], 0));
}

export function bracketOf(tournament: Tournament): Match[][] {
  const columns = tournament.bracket ?? [];
  return columns.slice(0, -1).map((slots, column) => {
    const boards = new Map(tournament.rounds[column]?.boards.map((it) => [it.first, it]));
    return (columns[column + 1] ?? []).map((winner, index) => {
      const players = slots.slice(2 * index, 2 * index + 2);
      const board = players.map((it) => boards.get(it ?? 0)).find(Boolean);
      return players.map((player) => ({
        player,
        score: scoreOf(tournament, board, player),
        isThrough: Boolean(player) && player === winner,
      }));
    });
  });
}

/** The last round's board that is not the final. */
export function thirdPlaceOf(tournament: Tournament): Match | null {
  const { bracket, rounds, standings } = tournament;
  const last = (bracket?.length ?? 0) - 2;
  const board = rounds[last]?.boards.find(
    (it) => it.second && !bracket?.[last]?.includes(it.first),
  );
  if (!board) return null;
  return [board.first, board.second].map((player) => ({
    player,
    score: scoreOf(tournament, board, player),
    isThrough: !board.due && standings.some((it) => it.number === player && it.rank === 3),
  }));
}
