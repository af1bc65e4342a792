// The puzzles that ship, with their answers.
import { expect } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { BINARY } from './club.js';

const listed = execFileSync(BINARY, ['puzzles', 'list'], { maxBuffer: 1 << 26 });
export const shipped = String(listed).trim().split('\n').map(JSON.parse);

export const saying = ({ page }) => page.locator('.saying');

export async function opened({ page }) {
  await expect(page).toHaveURL(/\/p\//);
  return shipped.find(({ id }) => page.url().includes(`/p/${id}`));
}

export async function solve(visitor, { line }) {
  const own = line.filter((move, ply) => ply % 2 === 0 && move !== 'pass');
  for (const move of own) await visitor.attempt(move);
}
