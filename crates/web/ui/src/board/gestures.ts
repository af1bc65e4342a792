/** A player's hand over the board: turns taps, drags and keys into moves, knowing no rules. */

import type { Cells, Colour } from '../api/types';
import { GAME } from '../games/games';
import { colourOf } from './cells';
import { distance, STEP, type Grid, type Point } from './grid';

/** What the hand is over. */
export interface GestureContext {
  grid: Grid;
  cells: Cells;
  mover: Colour;
  /** Whether a stone is shown first, and put down by a second tap. */
  confirms: boolean;
  /** Whether the move is for after the opponent's, which may take a piece of ours to be taken back. */
  plans?: boolean;
  /** In the editor the hand moves the pieces of both sides, or touches single squares. */
  setting?: 'moving' | 'placing';
}

export interface Hand {
  /** The piece that is picked up, or the point where a stone awaits its second tap. */
  held: string | null;
  press: Press | null;
}

interface Press {
  start: Point;
  at: Point;
  dragging: boolean;
  heldBefore: string | null;
}

/** The hand after a gesture, and the move that the gesture asks for, legal or not. */
export interface Gesture extends Hand {
  move?: string;
}

export const EMPTY_HAND: Hand = { held: null, press: null };

/** A finger wanders this far in what is still meant as a tap. */
export const TAP_SLOP = 0.4 * STEP;
/** A second tap confirms from this far off; the next point's centre must stay outside. */
const CONFIRM_REACH = 0.72 * STEP;

/** Whether a square holds a piece that the mover could pick up. */
function canLift({ grid, cells, mover, setting }: GestureContext, square: string): boolean {
  const holds = cells[square];
  if (!GAME[grid.game].movesPieces || holds === undefined) return false;
  return setting ? setting === 'moving' : colourOf(grid.game, holds) === mover;
}

/** Whether choosing a square picks up its piece, and does not move the held one there. */
function takesUp({ held }: Hand, context: GestureContext, square: string): boolean {
  return canLift(context, square) && !(context.plans && held && held !== square);
}

/** A button or finger goes down. Only a piece is taken at once, so that it can be dragged. */
export function press(hand: Hand, context: GestureContext, at: Point): Gesture {
  const square = context.grid.squareAt(at);
  return {
    held: square && takesUp(hand, context, square) ? square : hand.held,
    press: { start: at, at, dragging: false, heldBefore: hand.held },
  };
}

/** The second press of a double tap, which does not put down the piece that the first took up. */
export function pressAgain(hand: Hand, context: GestureContext, at: Point): Gesture {
  const isOnHeld = hand.held === context.grid.squareAt(at);
  return press(isOnHeld && GAME[context.grid.game].movesPieces ? EMPTY_HAND : hand, context, at);
}

/** The pointer moves: it carries a piece, or slides the stone that awaits confirmation. */
export function drag(hand: Hand, context: GestureContext, at: Point): Gesture {
  if (!hand.press) return hand;
  const dragging = hand.press.dragging || distance(hand.press.start, at) > TAP_SLOP;
  const held = dragging && context.confirms ? (vacant(context, at) ?? hand.held) : hand.held;
  return { held, press: { ...hand.press, at, dragging } };
}

/** The button or finger comes up. */
export function release(hand: Hand, context: GestureContext, at: Point): Gesture {
  if (!hand.press) return hand;
  const { start, dragging, heldBefore } = hand.press;
  const { held } = hand;
  const kept = { held, press: null };
  if (context.confirms) {
    if (dragging) return kept;
    const confirmed = held && distance(start, context.grid.centre(held)) <= CONFIRM_REACH;
    if (confirmed) return choose(kept, context, held);
    return { held: vacant(context, start) ?? held, press: null };
  }

  const from = context.grid.squareAt(start);
  const to = dragging ? context.grid.squareAt(at) : from;
  if (!to) return EMPTY_HAND;
  if (carried(hand, context)) return takesUp(hand, context, to) ? kept : choose(kept, context, to);
  // Sliding off a square before letting go takes a click back.
  return to === from ? choose({ held: heldBefore, press: null }, context, to) : kept;
}

/** Acts on a square, however it was chosen: by a tap, a drop or a key. */
export function choose(hand: Hand, context: GestureContext, square: string): Gesture {
  const places = !GAME[context.grid.game].movesPieces || context.setting === 'placing';
  if (places) return { ...EMPTY_HAND, move: square };
  if (square === hand.held) return EMPTY_HAND;
  if (takesUp(hand, context, square)) return { held: square, press: null };
  return hand.held ? { ...EMPTY_HAND, move: hand.held + square } : EMPTY_HAND;
}

/** Where the held piece is, while it is being dragged. */
export function carried({ held, press }: Hand, context: GestureContext): Point | null {
  if (!held || !press?.dragging || !canLift(context, held)) return null;
  return context.grid.squareAt(press.start) === held ? press.at : null;
}

function vacant({ grid, cells }: GestureContext, at: Point): string | null {
  const square = grid.squareAt(at);
  return square && !cells[square] ? square : null;
}
