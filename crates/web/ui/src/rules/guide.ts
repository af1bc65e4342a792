/** The shape of a game's rules page: chapters of short lessons, most with a diagram. */

/** A position to learn from. Lists of squares are separated by spaces. */
export interface Diagram {
  /** The squares that hold each kind of piece, as in `{ X: 'h8 i9', O: 'h9' }`. */
  pieces: Record<string, string>;
  crop?: readonly [string, string];
  targets?: string;
  blocked?: string;
  five?: string;
  /** Stones in the order that they were played. */
  numbered?: string;
  last?: string;
  check?: string;
  chased?: string;
}

export interface StyleRequest {
  title: string;
  text: string[];
  diagram?: Diagram;
}

export interface Guide {
  summary: string;
  chapters: { title: string; lessons: StyleRequest[] }[];
  /** How to make a move with a pointer, and examples of typed ones. */
  pointing: string;
  typed: string[];
}

export function lesson(title: string, diagram: Diagram | null, ...text: string[]): StyleRequest {
  return { title, text, diagram: diagram ?? undefined };
}
