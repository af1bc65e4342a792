// Puts scores and lines into words, and into what the board draws.
import type { Colour, GameKind, LineStep, MoveReview, Odds, Variation, Worth } from '../api/types';
import type { Advice, Mark } from '../board/advice';
import { squaresOf } from '../board/cells';
import { GAME } from '../games/games';
import { gameWords } from '../games/words';
import { withSign } from './notation';
import { markFor } from './reasons';
import { words } from './words';

const SCORE_OF_A_DISC = 50;

export function opponentOf(game: GameKind, side: Colour): Colour {
  return GAME[game].colours[side === GAME[game].colours[0] ? 1 : 0];
}

/** The winner's own moves, whoever is to move. */
const movesIn = (plies: number) => Math.ceil(plies / 2);

/** For the side that makes the move. Othello counts discs. */
export function worthText(game: GameKind, worth: Worth | null): string {
  if (!worth) return '';
  if (worth.kind === 'discs') return withSign(worth.lead);
  if (worth.kind === 'estimate')
    return GAME[game].hasDiscs ? withSign(worth.score / SCORE_OF_A_DISC, 1) : withSign(worth.score);
  const w = words();
  if (worth.kind === 'exact') return w.results[worth.result];
  const [win, loss] = GAME[game].endsInMate ? [w.mate, w.mated] : [w.win, w.loss];
  return (worth.wins ? win : loss)(movesIn(worth.plies));
}

/** `odds` are those of `side`, which is named first. */
export function oddsText(game: GameKind, side: Colour, { win, draw, loss }: Odds): string {
  const { colours } = gameWords();
  return words().odds(colours[side], win, draw, colours[opponentOf(game, side)], loss);
}

/** The chances of `turn` after its best move, as the scores are its own. A proof names the winner. */
export function standing(
  game: GameKind,
  turn: Colour,
  { worth, chances, odds }: Variation,
): string {
  if (!worth || !odds || chances === null) return '';
  const w = words();
  const leader = gameWords().colours[chances >= 50 ? turn : opponentOf(game, turn)];
  if (worth.kind === 'estimate') return oddsText(game, turn, odds);
  if (worth.kind === 'exact') return worth.result === 'draw' ? w.drawn : w.isWon(leader);
  if (worth.kind === 'discs') return worth.lead ? w.winsBy(leader, Math.abs(worth.lead)) : w.drawn;
  return (GAME[game].endsInMate ? w.mates : w.winsIn)(leader, movesIn(worth.plies));
}

function numbered(game: GameKind, turn: Colour, steps: LineStep[]): Advice['stones'] {
  const colours = [turn, opponentOf(game, turn)];
  return steps.flatMap(({ move }, index) =>
    squaresOf(move).map((square) => ({
      square,
      colour: colours[index % 2] ?? turn,
      number: index + 1,
    })),
  );
}

/** What the board shows of the lines that `turn` may choose from, best first. */
export function adviceOf(game: GameKind, turn: Colour, lines: Variation[]): Advice {
  const [best] = lines;
  if (GAME[game].numbersStones && best?.worth?.kind === 'forced')
    return { stones: numbered(game, turn, best.steps) };
  const firsts = lines.map(({ steps, worth }) => ({ move: steps[0]?.move ?? 'pass', worth }));
  if (!GAME[game].hasDiscs || !best?.worth)
    return { moves: firsts.map(({ move }, rank) => ({ move, label: 'ABCDE'.charAt(rank) })) };
  const top = worthText(game, best.worth);
  const scores = firsts.flatMap(({ move, worth }) => {
    const [text, exact] = [worthText(game, worth), worth?.kind === 'discs'];
    return squaresOf(move).map((square) => ({ square, text, best: text === top, exact }));
  });
  return { scores };
}

/** The grade of the move that has just been made. */
export function markOf({ played, grade }: { played: LineStep; grade: Mark }): Advice['mark'] {
  const square = squaresOf(played.move).pop();
  return square ? { square, grade } : undefined;
}

/** A marked move, beside the one that was better. */
export function adviceAfter(review: MoveReview | undefined): Advice {
  const grade = review && markFor(review);
  if (!review || !grade || grade === 'good') return {};
  const mark = markOf({ played: review.played, grade });
  return grade === 'brilliant' ? { mark } : { mark, moves: review.best.slice(0, 1) };
}
