// The click of a board that is stepped through.
import { untrack } from 'svelte';
import type { GameKind } from '../api/types';
import { GAME } from '../games/games';
import { preferences } from '../settings/preferences.svelte';
import { playSound } from '../sound/effects';

/** Sounds whenever the board has one ply more, for as long as the calling component lasts. */
export function soundMoves(game: () => GameKind, plies: () => number): void {
  let heard = untrack(plies);
  $effect(() => {
    const shown = plies();
    if (shown === heard + 1)
      untrack(() =>
        playSound(GAME[game()].movesPieces ? 'wood' : 'stone', preferences.soundVolume),
      );
    heard = shown;
  });
}
