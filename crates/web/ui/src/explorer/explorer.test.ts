import { afterEach, expect, test, vi } from 'vitest';
import type { Explored, ExplorerRequest } from '../api/types';
import { Exploration, lineOf } from './exploration.svelte';
import { percentsOf, shareOf } from './tallies';

afterEach(() => vi.useRealTimers());

const tallies = (first: number, draws: number, second: number, unknown = 0) => ({
  first,
  draws,
  second,
  unknown,
});

test('percents add up to 100, give nothing to what never happened, and skip unknown results', () => {
  expect(percentsOf(tallies(1, 1, 1, 9))).toEqual([33, 34, 33]);
  expect(percentsOf(tallies(1, 0, 7))).toEqual([13, 0, 87]);
  expect(percentsOf(tallies(0, 0, 0, 2))).toBeNull();
  expect(shareOf(tallies(1, 0, 0), tallies(150, 0, 0))).toBe('<1%');
});

test('a late answer never replaces a later one, and counts that are behind are asked for again', async () => {
  vi.useFakeTimers();
  const waiting: ((answer: Explored) => void)[] = [];
  const exploration = new Exploration<ExplorerRequest, Explored>(
    () => new Promise((resolve) => waiting.push(resolve)),
  );
  const ask = async (moves: string[]) => {
    const stop = exploration.follow({
      line: lineOf('othello', 'standard', '', moves),
      source: { type: 'library' },
    });
    await vi.runAllTimersAsync();
    return stop;
  };
  const answer = async (turn: number, counting: boolean) => {
    const explored = {
      opening: null,
      moves: [],
      player: null,
      engines: null,
      counting,
      too_deep: false,
    };
    waiting[turn]?.(explored);
    await vi.advanceTimersByTimeAsync(5_000);
    return explored;
  };

  (await ask([]))();
  await ask(['f5']);
  expect(exploration.isStale).toBe(true);
  const later = await answer(1, true);
  await answer(0, true);
  expect(exploration.answer).toBe(later);
  expect([exploration.isStale, waiting.length]).toEqual([false, 3]);
  await answer(2, false);
  expect(waiting.length).toBe(3);
});
