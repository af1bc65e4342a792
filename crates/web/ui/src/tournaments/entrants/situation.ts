// Says where the person at this screen stands in a tournament.
import type { Entrant, Field } from '../field';
import { figure, roundName, sideNames } from '../naming';
import { lastRound } from '../stage';
import { words as shared } from '../words';
import { words } from './words';

export function situation(field: Field, own: Entrant): string {
  const [w, { tournament }] = [words(), field];
  const [round, isArena] = [lastRound(tournament), tournament.system === 'arena'];
  const place = w.place(own.rank, figure(own.points));
  if (tournament.status === 'over') return place;
  const board = round?.boards.find((it) => it.due && [it.first, it.second].includes(own.number));
  if (round && board) {
    // The colours change with each game.
    const movesFirst = (board.first === own.number) === (board.games.length % 2 === 0);
    const opponent = field.name(board.first === own.number ? board.second : board.first);
    const where = `${roundName(tournament, round.round)} · ${shared().board(board.board)}`;
    return `${where} · ${w.youPlay(sideNames(tournament)[movesFirst ? 0 : 1], opponent)}`;
  }
  if (own.withdrawn) return isArena ? w.youPaused : w.youWithdrew;
  if (!round) return own.confirmed ? w.youAreIn : w.youWereEntered;
  if (isArena) return tournament.ended ? place : `${place} · ${w.awaitingOpponent}`;
  const bye = round.boards.find((it) => it.first === own.number)?.bye;
  return bye ? `${roundName(tournament, round.round)} · ${shared().byes[bye]}` : place;
}
