// What a page of the teaching board puts on the board, and calls its moves.
import type { NamedMove, PageCard, PageView } from '../api/types';
import { usualStart, type Draft } from '../editor/draft';
import { readPosition } from '../editor/position-text';
import { GAME } from '../games/games';
import { cellsAfter, lastMove, stoneNumbers } from '../games/position';
import { gameWords } from '../games/words';
import { lettering } from '../settings/lettering';
import { notation, preferences } from '../settings/preferences.svelte';
import { plyText } from '../table/score-sheet';
import { words as tableWords } from '../table/words';

export function draftOf({ game, rule, position }: PageView): Draft {
  return { ...(readPosition(position) ?? usualStart(game)), rule };
}

export function boardOf(page: PageView) {
  const { game, flipped, view, marks: markup } = page;
  const { aids, look, moveNumbers } = preferences;
  const common = { game, flipped, markup, aids, look, lettering: lettering() };
  const label = tableWords().board(gameWords().games[game]);
  if (!view) {
    const { size, cells } = draftOf(page);
    return { ...common, label, size, cells };
  }
  return {
    ...common,
    label,
    size: view.board,
    cells: cellsAfter(view),
    legal: view.legal,
    last: lastMove(view),
    check: view.check,
    five: view.five,
    forbidden: aids ? view.forbidden : [],
    numbers: moveNumbers && GAME[game].numbersStones ? stoneNumbers(view, view.moves.length) : {},
  };
}

export function moveName(named: NamedMove): string {
  return plyText(named.move, named, notation());
}

export function pageName({ title, game }: PageCard): string {
  return title || gameWords().games[game];
}
