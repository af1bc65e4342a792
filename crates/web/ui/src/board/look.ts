/** The choices of board colour and piece set. */

export const WOODS = ['maple', 'walnut', 'paper', 'jade'] as const;
export const PIECE_SETS = ['simplified', 'traditional', 'pictures'] as const;

export type Wood = (typeof WOODS)[number];
export type PieceSet = (typeof PIECE_SETS)[number];
/** What a Xiangqi board's margin names: each player's files, or the squares as in `h2e2`. */
export type Lettering = 'files' | 'squares';

export interface Look {
  wood: Wood;
  pieces: PieceSet;
}

export const DEFAULT_LOOK: Look = { wood: 'maple', pieces: 'simplified' };

interface Palette {
  light: string;
  dark: string;
  line: string;
  /** How strongly the grain shows, from 0 to 1. */
  grain: number;
  /** Othello's cloth. */
  felt: string;
}

export const PALETTES: Record<Wood, Palette> = {
  maple: { light: '#f0d5a3', dark: '#e2bb7c', line: '#654420', grain: 0.07, felt: '#2f7552' },
  walnut: { light: '#cf9f6b', dark: '#b9834f', line: '#3a220d', grain: 0.09, felt: '#2a634a' },
  paper: { light: '#f8f2e3', dark: '#ece1c8', line: '#6a5947', grain: 0, felt: '#4d7590' },
  jade: { light: '#cfe0c8', dark: '#aec9ae', line: '#2e4d3c', grain: 0.03, felt: '#2b7a72' },
};
