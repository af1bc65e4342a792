import { expect, test } from 'vitest';
import type { FoundRecord } from '../api/types';
import { RecordPages } from './record-pages.svelte';

/** A search whose pages have so many records each. */
function pagesOf(lengths: number[]) {
  return new RecordPages({
    async page(after) {
      const place = Number(after);
      const record = (_: unknown, row: number) => ({ id: `${place}.${row}` }) as FoundRecord;
      const records = Array.from({ length: lengths[place] ?? 0 }, record);
      return { records, next: place + 1 < lengths.length ? String(place + 1) : null };
    },
    total: async () => ({ records: 1_000, at_least: true }),
  });
}

test('short pages are followed a few times, and then only when asked', async () => {
  const list = pagesOf([0, 2, 0, 0, 30, 1]);
  await list.extend();
  expect([list.pages.length, list.records.length, list.fellShort]).toEqual([4, 2, true]);
  await list.extend();
  expect([list.records.length, list.fellShort, list.total?.at_least]).toEqual([32, false, true]);
  await list.extend();
  expect(list.total).toEqual({ records: 33, at_least: false });
});

test('reading afresh keeps the number of pages, and a list that is left asks no more', async () => {
  const list = pagesOf([30, 30, 30]);
  await list.reload(2);
  await list.reload();
  const more = list.extend();
  list.stop();
  await more;
  expect([list.records.length, list.isWaiting]).toEqual([60, false]);
});
