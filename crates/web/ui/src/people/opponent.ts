// Names the other side of a game that someone has played.
import type { PlayedGame } from '../api/types';
import { computerName, personName, programName } from '../games/naming';

export function opponentName(game: PlayedGame): string {
  if (game.opponent_level !== null) return computerName(game.opponent_level, game.opponent_style);
  return (game.opponent_id ? personName : programName)(game.opponent ?? '');
}
