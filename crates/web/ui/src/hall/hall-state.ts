// The hall as a page knows it: who is online, and which numbered tables are in use.
import type { GameKind, GameTally, HallUpdate, Person, TableCard } from '../api/types';

/** One page of the tables, and the people whom the hall lists. */
export type HallState = Omit<HallUpdate, 'whole' | 'plies' | 'closed' | 'left'>;

/** A number, and the game at it if there is one. */
export interface Place {
  number: number;
  card: TableCard | null;
}

const FEWEST_PLACES = 12;
const FEWEST_FREE = 3;
/** So that the last row is full, in two columns or three. */
const ROW = 6;

function replaced<T extends { id: string }>(known: T[], fresh: T[], gone: string[]): T[] {
  const byId = new Map([...known, ...fresh].map((it) => [it.id, it]));
  for (const id of gone) byId.delete(id);
  return [...byId.values()];
}

export function updated(view: HallState | null, update: HallUpdate): HallState {
  const known = update.whole ? null : view;
  const plies = new Map(update.plies);
  const moved = (known?.tables ?? []).map((card) => {
    const count = plies.get(card.id);
    return count === undefined ? card : { ...card, plies: count };
  });
  return {
    ...update,
    tables: replaced(moved, update.tables, update.closed),
    people: replaced(known?.people ?? [], update.people, update.left),
  };
}

/** Whether more are online than the hall lists. */
export function isCrowded(view: HallState): boolean {
  return view.online > view.people.length;
}

/** Those in `view` who are not in `other`. */
export function onlyIn(view: HallState, other: HallState): Person[] {
  const known = new Set(other.people.map(({ id }) => id));
  return view.people.filter(({ id }) => !known.has(id));
}

/** From the page's first table until enough are free, and then whatever is in use beyond that. */
export function placesFor(view: HallState, game: GameKind): Place[] {
  const own = view.tables.filter((it) => it.game === game);
  const cards = new Map(own.map((it) => [it.number ?? 0, it]));
  const before = view.page * view.page_length;
  const places: Place[] = [];
  let free = 0;
  while (places.length < FEWEST_PLACES || free < FEWEST_FREE || places.length % ROW !== 0) {
    if (places.length === view.page_length) break;
    const number = before + places.length + 1;
    places.push({ number, card: cards.get(number) ?? null });
    if (!cards.has(number)) free++;
  }
  const beyond = [...cards].filter(([number]) => number > before + places.length);
  return [
    ...places,
    ...beyond.sort(([a], [b]) => a - b).map(([number, card]) => ({ number, card })),
  ];
}

export function tally(tallies: GameTally[], game: GameKind): Omit<GameTally, 'game'> {
  return tallies.find((it) => it.game === game) ?? { playing: 0, waiting: 0, highest: 0 };
}

/** As far as the page that is open, the last table in use, and a free table. */
export function pageCount(view: HallState, game: GameKind): number {
  const { playing, waiting, highest } = tally(view.tallies, game);
  const last = Math.max(highest, playing + waiting + 1);
  return Math.max(view.page + 1, Math.ceil(last / view.page_length));
}

/** The table that each person is playing or waiting at. */
export function whereabouts(tables: TableCard[]): Map<string | null, TableCard> {
  const seats = tables.flatMap((card) => card.seats.map((seat) => ({ card, ...seat })));
  return new Map(seats.filter(({ present }) => present).map(({ user, card }) => [user, card]));
}
