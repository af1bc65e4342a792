import { expect, test } from 'vitest';
import { Refusal } from '../api/http';
import { Followed } from './followed.svelte';
import { Once } from './once';
import { tournament } from './tournament.fixture';

test('an older answer never replaces a newer one, but one as new may bring new names', () => {
  const followed = new Followed('cup');
  const shown = [
    [5, 'a'],
    [4, 'b'],
    [5, 'c'],
  ].map(([seq, name]) => {
    followed.take(tournament({ seq, name }));
    return followed.value.name;
  });
  expect(shown).toEqual(['a', 'a', 'c']);
});

test('a request keeps its key until it has had an answer', async () => {
  const [once, keys] = [new Once(), []];
  for (const code of ['offline', 'bad_time', null, null]) {
    const post = async (headers) => {
      keys.push(headers['Idempotency-Key']);
      if (code) throw new Refusal(code);
    };
    await once.send({ seconds: 60 }, post).catch(() => {});
  }
  expect(keys.map((key) => keys.indexOf(key))).toEqual([0, 0, 2, 3]);
});
