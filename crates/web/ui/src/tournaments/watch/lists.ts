// The columns and rows of the lists that a projector shows.
import { entrantName, type Entrant, type Field } from '../field';
import { boardText, figure, sideNames } from '../naming';
import { lastRound } from '../stage';
import { tieBreaksOf } from '../standings/rules';
import { words as standingsWords } from '../standings/words';
import { words as shared } from '../words';
import type { Slide } from './slides';

interface List {
  /** A column of words has no width, and takes what is left. */
  heads: { label: string; width?: string; isMain?: boolean; isMinor?: boolean }[];
  rows: (string | number)[][];
}

const narrow = (label: string, isMain = false) => ({ label, width: '3.6em', isMain });

export function listOf(field: Field, kind: Slide['kind']): List {
  const [{ tournament }, { heads }] = [field, shared()];
  if (kind === 'pairings') {
    const [first, second] = sideNames(tournament);
    return {
      heads: [
        narrow(heads.board),
        { label: first },
        { label: heads.result, width: '6em', isMain: true },
        { label: second },
      ],
      rows: (lastRound(tournament)?.boards ?? []).map((it) => [
        it.bye ? '' : it.board,
        field.name(it.first),
        boardText(tournament, it),
        field.name(it.second),
      ]),
    };
  }
  if (kind === 'teams') {
    return {
      heads: [
        narrow(heads.rank),
        { label: heads.team },
        narrow(heads.points, true),
        { label: standingsWords().rankSum, width: '7em' },
      ],
      rows: tournament.teams.map((it) => [it.rank, it.team, figure(it.points), it.rank_sum]),
    };
  }
  const who = [
    { label: heads.name },
    ...(field.hasTeams ? [{ label: heads.team, isMinor: true }] : []),
  ];
  const named = (it: Entrant) => [entrantName(it), ...(field.hasTeams ? [it.team ?? ''] : [])];
  if (kind === 'entrants')
    return {
      heads: [narrow(heads.number), ...who],
      rows: field.inOrder.map((it) => [it.number, ...named(it)]),
    };
  const first = tieBreaksOf(tournament).slice(0, 1);
  return {
    heads: [
      narrow(heads.rank),
      ...who,
      narrow(heads.points, true),
      ...first.map((it) => ({ label: standingsWords().tieBreaks[it].name, width: '5.5em' })),
    ],
    rows: tournament.standings.map((it) => [
      it.rank,
      ...named(it),
      figure(it.points),
      ...first.map((name) => figure(it.tiebreaks[name] ?? 0)),
    ]),
  };
}
