/** Where each square is drawn, in the units of the board's picture. */

import type { GameKind } from '../api/types';
import { GAME } from '../games/games';

/** The distance between neighbouring squares. */
export const STEP = 100;

export interface Size {
  files: number;
  ranks: number;
}

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

interface Layout {
  firstRank: number;
  /** Whether the first rank is at the bottom. */
  ranksRise: boolean;
  margins(size: Size): [x: number, y?: number];
}

const LAYOUTS: Record<GameKind, Layout> = {
  xiangqi: { firstRank: 0, ranksRise: true, margins: () => [74, 94] },
  gomoku: { firstRank: 1, ranksRise: true, margins: ({ files }) => [62 + 3.2 * files] },
  othello: { firstRank: 1, ranksRise: false, margins: () => [92] },
};

/** How far the wood reaches beyond the last square of a cropped board. */
const CROP_MARGIN = 62;

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** A board as it is seen: the centre of the top left square is the origin. */
export class Grid {
  /** The whole picture, with the margins that hold the coordinates. */
  readonly box: Box;
  /** The centre of the bottom right square. */
  readonly end: Point;
  private readonly firstRank: number;
  private readonly ranksRise: boolean;

  constructor(
    readonly game: GameKind,
    readonly size: Size,
    readonly flipped = false,
  ) {
    const layout = LAYOUTS[game];
    this.firstRank = layout.firstRank;
    this.ranksRise = layout.ranksRise !== flipped;
    this.end = { x: (size.files - 1) * STEP, y: (size.ranks - 1) * STEP };
    const [x, y = x] = layout.margins(size);
    this.box = { x: -x, y: -y, width: this.end.x + 2 * x, height: this.end.y + 2 * y };
  }

  /** The files' letters, from the left. */
  get files(): string[] {
    return Array.from({ length: this.size.files }, (_, column) => this.fileAt(column));
  }

  /** The ranks' numbers, from the top. */
  get ranks(): number[] {
    return Array.from({ length: this.size.ranks }, (_, row) => this.rankAt(row));
  }

  get squares(): string[] {
    const { files } = this;
    return this.ranks.flatMap((rank) => files.map((file) => file + rank));
  }

  centre(square: string): Point {
    const x = (square.charCodeAt(0) - 97) * STEP;
    const y = (Number(square.slice(1)) - this.firstRank) * STEP;
    return { x: this.flipped ? this.end.x - x : x, y: this.ranksRise ? this.end.y - y : y };
  }

  /** The SVG transform that moves the origin to a square. */
  at(square: string): string {
    const { x, y } = this.centre(square);
    return `translate(${x} ${y})`;
  }

  /** The square under a point. Where play is on the lines, the margin counts for the edge. */
  squareAt(point: Point): string | null {
    const square = this.nearest(point);
    const centre = this.centre(square);
    const reach = GAME[this.game].onFelt ? STEP / 2 : STEP * 0.75;
    return Math.max(Math.abs(point.x - centre.x), Math.abs(point.y - centre.y)) <= reach
      ? square
      : null;
  }

  /** Where a pointer is. `frame` covers the whole picture. */
  pointUnder({ clientX, clientY }: PointerEvent, frame: Element): Point {
    // The frame's own box, since old Safari's screen matrix leaves out CSS transforms and zoom.
    const { left, top, width } = frame.getBoundingClientRect();
    const scale = this.box.width / width;
    return { x: this.box.x + (clientX - left) * scale, y: this.box.y + (clientY - top) * scale };
  }

  /** The next square to the right and down as seen, stopping at the edge. */
  beside(square: string, right: number, down: number): string {
    const { x, y } = this.centre(square);
    return this.nearest({ x: x + right * STEP, y: y + down * STEP });
  }

  nearest({ x, y }: Point): string {
    const index = (at: number, end: number) => Math.round(Math.max(0, Math.min(at, end)) / STEP);
    return this.fileAt(index(x, this.end.x)) + this.rankAt(index(y, this.end.y));
  }

  /** The part of the picture between two corner squares, with the margin at any edge it meets. */
  crop(corner: string, opposite: string): Box {
    const [a, b] = [this.centre(corner), this.centre(opposite)];
    const span = (from: number, to: number, end: number, margin: number) => {
      const [low, high] = [Math.min(from, to), Math.max(from, to)];
      const start = low - (low === 0 ? margin : CROP_MARGIN);
      return [start, high + (high === end ? margin : CROP_MARGIN) - start] as const;
    };
    const [x, width] = span(a.x, b.x, this.end.x, -this.box.x);
    const [y, height] = span(a.y, b.y, this.end.y, -this.box.y);
    return { x, y, width, height };
  }

  private fileAt(column: number): string {
    return String.fromCharCode(97 + (this.flipped ? this.size.files - 1 - column : column));
  }

  private rankAt(row: number): number {
    return this.firstRank + (this.ranksRise ? this.size.ranks - 1 - row : row);
  }
}
