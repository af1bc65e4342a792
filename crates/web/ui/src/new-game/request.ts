// Turns the choices for a new game into the request that opens its table.
import type { GameKind, NewTable, Seat, SeatRequest, TimeControl, UserId } from '../api/types';
import { GAME } from '../games/games';
import { giverOf } from '../games/handicaps';
import { otherSeat } from '../games/seats';
import { isPerson, type Opponent, type StartingPoint, type Setup } from './setup';

/** Without a pace, two computers would race ahead until the table's page had connected. */
export const STEADY_PACE_MS = 1_000;

/** Why a game cannot be rated. */
export type RatingBar = 'guest' | 'rival' | 'terms';

/** A handicap decides the seats. Without one the order does, and `toss`, from 0 to 1, a random one. */
export function seatFor({ handicap, giver, order }: Setup, toss: number): Seat {
  if (handicap) return giver === 'me' ? giverOf(handicap) : otherSeat(giverOf(handicap));
  return (order === 'random' ? toss < 0.5 : order === 'first') ? 0 : 1;
}

function computerSeat(level: number | 'adaptive', style: string | null): SeatRequest {
  return style === null ? { level } : { level, style };
}

function chosenComputer(setup: Setup): SeatRequest {
  const { engine, fullStrength, seconds, adaptive, level, style } = setup;
  if (engine !== null) return { engine };
  return fullStrength
    ? { level: 'full', seconds }
    : computerSeat(adaptive ? 'adaptive' : level, style);
}

function seatsFor(
  opponent: Opponent,
  setup: Setup,
  toss: number,
  rival?: UserId,
): NewTable['seats'] {
  const [first, second] = setup.performers;
  if (opponent === 'exhibition')
    return [computerSeat(first.level, first.style), computerSeat(second.level, second.style)];
  let other: SeatRequest = rival ? { user: rival } : 'open';
  if (opponent === 'computer') other = chosenComputer(setup);
  if (opponent === 'one_screen') other = 'me';
  return seatFor(setup, toss) === 0 ? ['me', other] : [other, 'me'];
}

export function ratingBar(
  setup: Setup,
  weAreMember: boolean,
  rivalIsMember = true,
): RatingBar | null {
  if (!weAreMember) return 'guest';
  if (!rivalIsMember) return 'rival';
  return setup.handicap || setup.rule === 'capture' ? 'terms' : null;
}

/** `rival` is the person who is challenged. */
export function tableRequest(
  game: GameKind,
  opponent: Opponent,
  setup: Setup,
  toss: number,
  rival?: UserId,
): NewTable {
  const { rule, size, opening, handicap, fouls, aids, clock } = setup;
  const rated = setup.rated && isPerson(opponent);
  return {
    game,
    seats: seatsFor(opponent, setup, toss, rival),
    rule,
    aids,
    ...(rated && { rated }),
    ...(opponent === 'exhibition' && { pace_ms: STEADY_PACE_MS }),
    ...(setup.private[opponent] && { private: true }),
    ...(GAME[game].movesPieces && !rated && setup.showsHeld && { shows_held: true }),
    ...(GAME[game].hasSizes && { size }),
    ...(opening !== 'free' && { opening }),
    ...(handicap && { handicap }),
    ...(rule === 'renju' && { fouls }),
    ...(clock.game_seconds + clock.move_seconds > 0 && { clock }),
  };
}

/** The clocks stand as they were saved, unless another `clock` has been chosen. */
export function continuing(
  { position, moves, tags, setup }: StartingPoint,
  clock: TimeControl,
): Partial<NewTable> {
  const isSameClock = JSON.stringify(clock) === JSON.stringify(setup.clock);
  return {
    position,
    earlier_moves: moves,
    tags: isSameClock ? tags : { ...tags, ClocksLeft: '' },
    size: undefined,
  };
}
