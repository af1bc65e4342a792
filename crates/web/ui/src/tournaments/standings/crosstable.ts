// Each entrant's games, read off the rounds' boards, and the crosstable that they make.
import type { BoardView, Tournament } from '../../api/types';
import type { Entrant, Field } from '../field';
import { figure, isForfeit } from '../naming';
import { words } from './words';

export interface Meeting {
  round: number;
  board: BoardView;
  opponent: number | null;
  movesFirst: boolean;
}

export interface Cell {
  score: string;
  /** Against whom, and on which side. */
  detail?: string;
}

/** By starting number. */
export function meetingsOf({ rounds }: Tournament): Map<number, Meeting[]> {
  const all = new Map<number, Meeting[]>();
  const add = (player: number, it: Meeting) => all.set(player, [...(all.get(player) ?? []), it]);
  for (const { round, boards } of rounds) {
    for (const board of boards) {
      add(board.first, { round, board, opponent: board.second, movesFirst: true });
      if (board.second !== null)
        add(board.second, { round, board, opponent: board.first, movesFirst: false });
    }
  }
  return all;
}

/** Empty until it has a result. */
export function scoreIn({ scores }: Entrant, { round, board }: Meeting): string {
  if (!board.bye && board.games.length === 0) return '';
  const points = figure(scores[round - 1] ?? 0);
  return board.games.some(({ result }) => isForfeit(result)) ? `${points}*` : points;
}

function cellOf(entrant: Entrant, meeting: Meeting | undefined): Cell {
  if (!meeting) return { score: '–' };
  const w = words();
  const side = w.sides[meeting.movesFirst ? 0 : 1];
  const detail = meeting.opponent === null ? w.bye : `${meeting.opponent}${side}`;
  return { score: scoreIn(entrant, meeting), detail };
}

/** A round robin has a column for each opponent, an arena one for all games, and others one a round. */
export function crosstable(field: Field): {
  heads: string[];
  cells(entrant: Entrant): Cell[];
  key: string;
} {
  const [{ tournament }, w] = [field, words()];
  if (tournament.system === 'arena')
    return {
      heads: [w.games],
      cells: ({ scores }) => [{ score: scores.map(figure).join(' ') }],
      key: w.arenaScoring,
    };
  const meetings = meetingsOf(tournament);
  const of = ({ number }: Entrant) => meetings.get(number) ?? [];
  if (tournament.system === 'round_robin') {
    const opponents = tournament.standings.map(({ number }) => number);
    const against = (entrant: Entrant, opponent: number) => {
      const scores = of(entrant)
        .filter((it) => it.opponent === opponent)
        .map((it) => scoreIn(entrant, it));
      return { score: opponent === entrant.number ? '╲' : scores.join(' ') };
    };
    return {
      heads: opponents.map(String),
      cells: (it) => opponents.map((other) => against(it, other)),
      key: w.gridKey,
    };
  }
  const rounds = tournament.rounds.map(({ round }) => round);
  return {
    heads: rounds.map(w.shortRound),
    cells: (entrant) =>
      rounds.map((round) =>
        cellOf(
          entrant,
          of(entrant).find((it) => it.round === round),
        ),
      ),
    key: w.roundsKey,
  };
}
