// The games that have a rating of their own, and how a change of rating is written.
import type { GameKind, Pool, Standing } from '../api/types';
import { GAME, GAMES } from '../games/games';
import { ruleWords } from '../games/naming';
import { gameWords } from '../games/words';

export const POOLS = GAMES.flatMap((game) => GAME[game].pools);

export function poolName(pool: Pool): string {
  return pool === 'renju' ? ruleWords('gomoku', pool).name : gameWords().games[pool];
}

export function mostPlayed(standings: Standing[]): GameKind | '' {
  const games = ({ wins, draws, losses }: Standing) => wins + draws + losses;
  const [most] = standings.filter(games).sort((a, b) => games(b) - games(a));
  return GAMES.find((game) => most && GAME[game].pools.includes(most.pool)) ?? '';
}

export function signed(change: number): string {
  return change < 0 ? `−${-change}` : `+${change}`;
}
