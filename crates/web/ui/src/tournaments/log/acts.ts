// Puts the entries of a tournament's log into words.
import type { Tournament, TournamentAct } from '../../api/types';
import { gameWords } from '../../games/words';
import { entrantName } from '../field';
import { resultText, roundName } from '../naming';
import { words as shared } from '../words';
import { words } from './words';

export function actTitle({ kind, bye }: TournamentAct): string {
  return kind === 'asked_bye' && bye === null ? words().cancelledBye : words().acts[kind];
}

function people({ people, count, board }: TournamentAct): string {
  const names = people.map(entrantName);
  if (board !== null) return names.join(' – ');
  const list = shared().list(names);
  return count > names.length ? words().andMore(list, count) : list;
}

export function actDetail(tournament: Tournament, act: TournamentAct): string {
  const w = shared();
  const { round, board, game, result, discs, earlier_result, earlier_discs, bye, seconds } = act;
  const results = [
    earlier_result && resultText(tournament, { result: earlier_result, discs: earlier_discs }),
    result && resultText(tournament, { result, discs }),
  ];
  return [
    round && roundName(tournament, round),
    board && w.board(board),
    game && (game > 1 || tournament.plan.double) && w.game(game),
    people(act),
    results.filter(Boolean).join(' → '),
    bye && w.byes[bye],
    seconds?.map((it) => `+${gameWords().seconds(it)}`).join(' / '),
  ]
    .filter(Boolean)
    .join(' · ');
}
