// The choices for a class's round, the last of them, and the request that they come to.
import type { ClassRound, GameKind } from '../api/types';
import type { Draft } from '../editor/draft';
import { writePosition } from '../editor/position-text';
import { GAME, GAMES } from '../games/games';
import { ruleWords, termNames } from '../games/naming';
import { gameWords } from '../games/words';
import { readSetup } from '../new-game/last-setup';
import { ratingBar, tableRequest, type RatingBar } from '../new-game/request';
import { CLOCK_PRESETS, type Setup } from '../new-game/setup';
import { oneOf, readStored, writeStored } from '../settings/stored';

const [KEY, VERSION] = ['class-round', 1];

export const PAIRINGS = ['rating', 'chance', 'simul'] as const;
export const BEGINNERS = ['teacher', 'pupils'] as const;

export interface RoundChoices {
  by: (typeof PAIRINGS)[number];
  /** Who makes a simul's first moves. */
  beginner: (typeof BEGINNERS)[number];
  game: GameKind;
  /** Its `level` is the one that an odd one out faces. */
  setup: Setup;
}

export function lastChoices(): RoundChoices {
  const saved = readStored(KEY, VERSION);
  const game = oneOf(saved.game, GAMES, 'xiangqi');
  return {
    by: oneOf(saved.by, PAIRINGS, 'rating'),
    beginner: oneOf(saved.beginner, BEGINNERS, 'teacher'),
    game,
    setup: readSetup(game, Object(saved.setup)),
  };
}

export function rememberChoices(choices: RoundChoices): void {
  writeStored(KEY, VERSION, choices);
}

/** What `game` has not, such as another game's rule, gives way to its own. */
export function withGame(choices: RoundChoices, game: GameKind): RoundChoices {
  return { ...choices, game, setup: readSetup(game, { ...choices.setup }) };
}

export function barToRating({ setup }: RoundChoices, start: Draft | null): RatingBar | null {
  return start ? 'terms' : ratingBar(setup, true);
}

/** The terms as they will be played, once a position and a simul have had their say. */
function settled(choices: RoundChoices, start: Draft | null): Setup {
  const isSimul = choices.by === 'simul';
  return {
    ...choices.setup,
    ...(start && { opening: 'free', size: start.size.files }),
    ...(isSimul && { clock: CLOCK_PRESETS.none }),
    rated: choices.setup.rated && !isSimul && !barToRating(choices, start),
  };
}

export function roundRequest(
  choices: RoundChoices,
  start: Draft | null,
): Pick<ClassRound, 'pairing' | 'table'> {
  const { by, beginner, game, setup } = choices;
  return {
    pairing:
      by === 'simul' ? { by, you_begin: beginner === 'teacher' } : { by, level: setup.level },
    table: {
      ...tableRequest(game, 'hall', settled(choices, start), 0),
      ...(start && { position: writePosition(start), size: undefined }),
    },
  };
}

export function roundTerms(choices: RoundChoices, start: Draft | null): string[] {
  const { game } = choices;
  const setup = settled(choices, start);
  const fouls = setup.rule === 'renju' ? setup.fouls : null;
  return [
    gameWords().games[game],
    ...(GAME[game].rules.length > 1 ? [ruleWords(game, setup.rule).name] : []),
    ...termNames({ ...setup, game, fouls, handicap: null, you: [], private: false }, setup.size),
  ];
}
