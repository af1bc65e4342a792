// Which repertoire is meant, and the addresses of its pages.
import type { Colour, GameKind, JudgeRequest, Pool, RecordSide } from '../api/types';
import { GAME, GAMES, isFlippedFor } from '../games/games';
import { POOLS } from '../people/pools';
import { writePlace } from '../record/place';
import { oneOf } from '../settings/stored';
import { analysisPath } from '../shell/paths';

export interface RepertoireName {
  pool: Pool;
  side: RecordSide;
}

export const SIDES = ['first', 'second'] as const;

export function readName(pool: string | null, side: string | null): RepertoireName | null {
  const known = POOLS.find((it) => it === pool);
  return known ? { pool: known, side: oneOf(side, SIDES, 'first') } : null;
}

/** A pool besides a game's first bears the name of its rule. */
export function poolOf({ game, rule }: JudgeRequest): Pool {
  return GAME[game].pools.find((pool) => pool === rule) ?? game;
}

export function gameOf(pool: Pool): GameKind {
  return GAMES.find((game) => GAME[game].pools.includes(pool)) ?? 'xiangqi';
}

export function colourOf({ pool, side }: RepertoireName): Colour {
  return GAME[gameOf(pool)].colours[side === 'first' ? 0 : 1];
}

/** `moves` lead to the move that is chosen. */
export function repertoirePath({ pool, side }: RepertoireName, moves: string[] = []): string {
  const path = `/repertoire?${new URLSearchParams({ pool, side })}`;
  return moves.length > 0 ? `${path}&moves=${moves.join('_')}` : path;
}

export function drillPath({ pool, side }: RepertoireName): string {
  return `/drill/${pool}?side=${side}`;
}

/** The analysis board after `moves`, from the repertoire's side, with the explorer open. */
export function extendPath(name: RepertoireName, moves: string[] = []): string {
  const game = gameOf(name.pool);
  const rule = GAME[game].rules.find((it) => it === name.pool);
  const place = writePlace({ ply: 0, choices: [], flipped: isFlippedFor(game, colourOf(name)) });
  return `${analysisPath({ game, rule, moves })}${place.replace('?', '&')}#explorer`;
}
