// Names a table's players and terms in the person's language.
import type {
  GameKind,
  Handicap,
  Imitation,
  RatingView,
  Seat,
  Snapshot,
  TableCard,
  TimeControl,
} from '../api/types';
import { language } from '../i18n/language.svelte';
import { GAME } from './games';
import { giverOf, handicapWords } from './handicaps';
import { FULL_STRENGTH } from './levels';
import { swaps } from './openings';
import { atOneScreen } from './seats';
import { gameWords } from './words';

const GUEST_NAME = /^Guest (\d+)$/;
const BOT_TITLE = /^BOT /;

/** Whether a name was chosen, and not given by the club. */
export function hasOwnName(name: string): boolean {
  return !GUEST_NAME.test(name);
}

/** The part of a bot's name that it chose. */
export function withoutTitle(name: string): string {
  return name.replace(BOT_TITLE, '');
}

export function personName(name: string): string {
  if (name === 'Deleted') return gameWords().deleted;
  if (name === 'A pupil') return gameWords().hiddenPupil;
  if (BOT_TITLE.test(name)) return gameWords().bot(withoutTitle(name));
  const number = GUEST_NAME.exec(name)?.[1];
  return number ? gameWords().guest(number) : name;
}

/** An outside engine, or the other end of a direct game, whose one name is stored in English. */
export function programName(name: string): string {
  return name === 'Peer' ? gameWords().peer : personName(name);
}

/** Whom a style imitates, in the reader's own script if the name has both. */
export function styleName({ name, latin }: Imitation): string {
  return personName((language.current === 'en' && latin) || name);
}

/** The club's own computer, which is never given a person's name without a word to say so. */
export function computerName(level: number, style?: Imitation | null): string {
  if (level === FULL_STRENGTH) return gameWords().computerAtFullStrength;
  return style ? gameWords().imitationOf(styleName(style)) : gameWords().computer(level);
}

/** A question mark says that it rests on few games. */
export function ratingName({ value, provisional }: RatingView): string {
  return provisional ? `${value}?` : String(value);
}

/** A seat's colour, or its place in the order while Swap2 has not decided. */
export function sideName(table: Snapshot, seat: Seat): string {
  const { side } = table.seats[seat];
  return side ? gameWords().colours[side] : gameWords().seats[seat];
}

/** At one screen both seats have the same holder, so the sides name the players, unless they may swap. */
export function playerName(table: Snapshot, seat: Seat): string {
  const { player, level, style, next_level } = table.seats[seat];
  if (atOneScreen(table))
    return swaps(table.opening) ? gameWords().seats[seat] : sideName(table, seat);
  if (table.seats[seat].peer) return gameWords().peer;
  if (level !== null)
    return next_level && !style ? gameWords().adaptive(level) : computerName(level, style);
  return player === null ? gameWords().openSeat : personName(player);
}

export function ruleWords(game: GameKind, rule: string): { name: string; gist: string } {
  return gameWords().rules[game][rule] ?? { name: rule, gist: '' };
}

/** The game, with its rule if that is not the usual one. */
export function tableTitle({ game, rule }: Pick<Snapshot, 'game' | 'rule'>): string {
  const name = gameWords().games[game];
  return rule === GAME[game].rules[0] ? name : `${name} · ${ruleWords(game, rule).name}`;
}

/** The game, and its table's number in the hall. */
export function placeName({ game, number }: Pick<Snapshot, 'game' | 'number'>): string {
  const w = gameWords();
  return number === null ? w.games[game] : `${w.games[game]} · ${w.tableNumber(number)}`;
}

/** Players say 60 and 90 seconds, but 2 minutes. */
function span(seconds: number): string {
  const w = gameWords();
  if (seconds < 120) return w.seconds(seconds);
  const minutes = w.minutes(Math.floor(seconds / 60));
  return seconds % 60 === 0 ? minutes : `${minutes} ${w.seconds(seconds % 60)}`;
}

export function clockName(clock: TimeControl | null): string {
  const w = gameWords();
  const parts = [
    clock?.game_seconds && w.gameTime(span(clock.game_seconds)),
    clock?.game_seconds && clock.increment_seconds && w.increment(span(clock.increment_seconds)),
    clock?.move_seconds && w.moveTime(span(clock.move_seconds)),
  ];
  return parts.filter(Boolean).join(' · ') || w.noClock;
}

/** Who gives what, as it is told to the holder of the seats `you`. */
export function handicapName(game: GameKind, handicap: Handicap, you: Seat[]): string {
  const w = handicapWords();
  const [name, giver] = [w.names[handicap], giverOf(handicap)];
  if (you.length !== 1) return w.gives(gameWords().colours[GAME[game].colours[giver]], name);
  return you.includes(giver) ? w.youGive(name) : w.youGet(name);
}

type Terms = Pick<
  Snapshot,
  'game' | 'opening' | 'fouls' | 'aids' | 'clock' | 'you' | 'rated' | 'private'
> & {
  handicap: { kind: Handicap } | null;
};

/** The terms beyond the rule, leaving out those that go without saying. */
export function termNames(terms: Terms, size: number): string[] {
  const { game, opening, handicap, fouls, aids, clock, you } = terms;
  const w = gameWords();
  return [
    terms.rated ? w.rated : '',
    clockName(clock),
    GAME[game].hasSizes ? `${size}×${size}` : '',
    opening === 'free' ? '' : w.openings[opening].name,
    handicap ? handicapName(game, handicap.kind, you) : '',
    fouls ? w.fouls[fouls].name : '',
    aids ? '' : w.noAids,
    terms.private ? w.private : '',
  ].filter(Boolean);
}

/** The terms as the hall has room for them. */
export function cardTerms({ game, rule, opening, size, clock }: TableCard): string[] {
  return [
    rule === GAME[game].rules[0] ? '' : ruleWords(game, rule).name,
    clockName(clock),
    GAME[game].hasSizes && size !== 15 ? `${size}×${size}` : '',
    opening === 'free' ? '' : gameWords().openings[opening].name,
  ].filter(Boolean);
}

/** What whoever takes the open `seat` agrees to: the terms, and their side. */
export function seatOnOffer(table: Snapshot, seat: Seat): [string, string] {
  const terms = termNames({ ...table, you: [seat] }, table.board.files);
  return [[tableTitle(table), ...terms].join(' · '), gameWords().yourSide(sideName(table, seat))];
}
