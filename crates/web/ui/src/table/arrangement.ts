// Sizes a table's board from the window alone, and chooses how the rest shares what is left.

/** From the most room to the least. The first three lie beside the board, the others above and below. */
export type Plan =
  'three-columns' | 'two-columns' | 'strip' | 'tall' | 'paired' | 'short' | 'tight';

export interface Room {
  width: number;
  /** The window's, with the header. */
  height: number;
  /** What the page's header takes of that. */
  header: number;
  /** The board's width over its height. */
  aspect: number;
  /** How much larger than usual the text is. It changes the plan, and never the board. */
  textScale: number;
}

export interface Arrangement {
  plan: Plan;
  boardWidth: number;
  /** Whether the players and the buttons must do with less than their usual width. */
  isNarrow: boolean;
}

/** A board that is not as wide as the window has at least this share of its height. */
const LEAST_SHARE = 0.75;
/** The height that each stacked plan needs besides the board: for buttons, and for usual text. */
const STACKS = [
  { plan: 'tall', buttons: 146, text: 140 },
  { plan: 'paired', buttons: 166, text: 48 },
  { plan: 'short', buttons: 156, text: 0 },
] as const;
/** What the rest is given before the board grows beyond its least share, with the gaps. */
const USUAL = { stack: 300, strip: 312, column: 400, columns: 680 };
const LEAST = { stack: 100, strip: 216, columns: 610 };
/** How much of the usual width can go before anything has to be made smaller. */
const SLACK = 40;
/** Above and below a board that has the rest beside it. */
const MARGINS = { strip: 8, column: 32 };

export function arrange({ width, height, header, aspect, textScale }: Room): Arrangement {
  const least = Math.ceil(height * LEAST_SHARE * aspect);
  const beside = (plan: Plan, rest: number, margins: number): Arrangement => {
    const most = Math.min(width - rest, (height - header - margins) * aspect);
    const boardWidth = Math.max(least, Math.floor(most));
    const wanted = plan === 'strip' ? rest * textScale : rest;
    return { plan, boardWidth, isNarrow: width - boardWidth < wanted - SLACK };
  };

  // The parts' own style sheets turn to columns at this size.
  if (width > height && width >= 900 && height >= 600) {
    return header > 0 && width - least >= LEAST.columns
      ? beside('three-columns', USUAL.columns, MARGINS.column)
      : beside('two-columns', USUAL.column, MARGINS.column);
  }
  const stacksBetter = width - least < LEAST.strip && height * (1 - LEAST_SHARE) >= LEAST.stack;
  if (width > height && !stacksBetter) return beside('strip', USUAL.strip, MARGINS.strip);

  const boardWidth = Math.min(width, Math.max(least, Math.floor((height - USUAL.stack) * aspect)));
  const rest = height - boardWidth / aspect;
  const stack = STACKS.find(({ buttons, text }) => rest >= buttons + text * textScale);
  const plan = stack?.plan ?? 'tight';
  return { plan, boardWidth, isNarrow: plan !== 'tall' && width < 600 * textScale };
}
