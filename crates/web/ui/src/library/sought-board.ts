// Searches for a position or for a part of the board, and the board that such a search shows.
import type { GameKind } from '../api/types';
import { resized, usualStart, type Draft } from '../editor/draft';
import { readPosition, withPieces, writePieces, writePosition } from '../editor/position-text';
import { GAME } from '../games/games';
import { SIZES } from '../new-game/setup';
import { editorPath } from '../shell/paths';
import { searchFor, searchPath, type Search } from './search';

export const NO_BOARD = { position: '', pieces: '', size: '', mirrored: '' } as const;

const USUAL = { mirrored: 'true', order: 'notable' } as const;

export function positionSearch(game: GameKind, position: string): Search {
  return searchFor({ game, position, ...USUAL });
}

export function positionPath(game: GameKind, position: string): string {
  return searchPath(positionSearch(game, position));
}

export function piecesPath(draft: Draft): string {
  const size = GAME[draft.game].hasSizes ? String(draft.size.files) : '';
  return searchPath(searchFor({ game: draft.game, pieces: writePieces(draft), size, ...USUAL }));
}

/** Null if the search has none, or its position cannot be read. */
export function soughtBoard({ game, position, pieces, size }: Search): Draft | null {
  if (position) return readPosition(position);
  if (!game || !pieces) return null;
  const isSized = GAME[game].hasSizes && SIZES.includes(Number(size));
  return withPieces(isSized ? resized(usualStart(game), Number(size)) : usualStart(game), pieces);
}

/** The editor, with the search's board on it, or else the start of its game. */
export function editPath(search: Search): string {
  const draft = soughtBoard(search) ?? (search.game && usualStart(search.game));
  return draft ? editorPath(writePosition(draft), draft.rule) : '/editor';
}
