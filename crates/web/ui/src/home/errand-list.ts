// Turns what the club tells into the things that wait for this person, the most pressing first.
import type { LiveLesson, Person, Snapshot, TournamentCard } from '../api/types';
import { followPath } from '../classes/paths';
import { personName, playerName, tableTitle } from '../games/naming';
import { facesPerson, isOurTurn, nearSeat, otherSeat, ownSeat } from '../games/seats';
import { gameWords } from '../games/words';
import { day, timeOfDay } from '../i18n/dates';
import type { IconName } from '../kit/icons';
import { FRIENDS_PATH, tablePath, tournamentPath } from '../shell/paths';
import { errandWords } from './errand-words';
import { words } from './words';

export interface Errand {
  /** No two lead to the same place. */
  href: string;
  icon: IconName;
  title: string;
  detail: string;
  /** Someone is waiting just now. */
  isUrgent: boolean;
}

export interface News {
  tables: Snapshot[];
  calls: Snapshot[];
  lessons: LiveLesson[];
  /** Those in which they take part. */
  tournaments: TournamentCard[];
  asking: Person[];
}

/** A tournament that starts later than this is not yet next. */
const SOON_MS = 24 * 3_600_000;

function atTable(table: Snapshot): Errand {
  const { tournament } = table;
  const opponent = playerName(table, otherSeat(nearSeat(table)));
  const standing = isOurTurn(table) ? words().states.ours : errandWords().called;
  return {
    href: tablePath(table.id),
    icon: tournament ? 'cup' : 'board',
    title: tournament ? gameWords().tournamentBoard(tournament.round, tournament.board) : standing,
    detail: `${tableTitle(table)} · ${opponent}`,
    isUrgent: Boolean(tournament) || facesPerson(table),
  };
}

function inLesson(lesson: LiveLesson): Errand {
  const [href, title] = [followPath(lesson.class), errandWords().lesson];
  return { href, icon: 'blackboard', title, detail: lesson.name, isUrgent: true };
}

function inTournament({ id, name, status, starts_at }: TournamentCard, now: number): Errand {
  const w = errandWords();
  const moment = (at: number) => (day(at) === day(now) ? timeOfDay(at) : w.tomorrow(timeOfDay(at)));
  const start = starts_at !== null && starts_at > now ? w.starts(moment(starts_at)) : w.notBegun;
  const detail = status === 'running' ? w.running : start;
  return { href: tournamentPath(id), icon: 'cup', title: name, detail, isUrgent: false };
}

function fromFriends(asking: Person[]): Errand {
  const title = errandWords().requests(asking.length);
  const detail = asking.map(({ name }) => personName(name)).join(' · ');
  return { href: FRIENDS_PATH, icon: 'people', title, detail, isUrgent: false };
}

export function errandsOf(news: News, now: number): Errand[] {
  const isCalled = ({ id }: Snapshot) => news.calls.some((it) => it.id === id);
  const isDue = (it: Snapshot) => it.tournament || isOurTurn(it) || isCalled(it);
  // At one screen it is always our move, and nobody waits for it.
  const tables = news.tables.filter((it) => ownSeat(it) !== null && isDue(it));
  const isNext = ({ id, starts_at, status }: TournamentCard) =>
    (status === 'running' || (starts_at ?? now) < now + SOON_MS) &&
    !tables.some(({ tournament }) => tournament?.id === id);
  const casual = tables.filter((it) => !it.tournament);
  return [
    ...tables.filter((it) => it.tournament).map(atTable),
    ...casual.filter(facesPerson).map(atTable),
    ...news.lessons.map(inLesson),
    ...news.tournaments.filter(isNext).map((it) => inTournament(it, now)),
    ...(news.asking.length > 0 ? [fromFriends(news.asking)] : []),
    ...casual.filter((it) => !facesPerson(it)).map(atTable),
  ];
}

/** Those that are `shown` keep their order, and newcomers follow them. */
export function inTurn(errands: Errand[], shown: string[]): Errand[] {
  const kept = shown.flatMap((href) => errands.filter((it) => it.href === href));
  return [...kept, ...errands.filter((it) => !kept.includes(it))];
}
