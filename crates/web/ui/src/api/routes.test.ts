import { expect, test } from 'vitest';
import { href } from './routes';

test('an id stays one part of the path, whatever it holds', () => {
  expect(href('/api/v1/people/{id}/games', { id: '../a?b#c' })).toBe(
    '/api/v1/people/..%2Fa%3Fb%23c/games',
  );
});

test('a query keeps text as text, and leaves out only what has no value', () => {
  const query = { id: '胡 & 荣=华+', solved: false, before: undefined };
  const sent = new URL(href('/app/study/mistakes', { query }), 'http://club.test').searchParams;
  expect(Object.fromEntries(sent)).toEqual({ id: query.id, solved: 'false' });
  expect(href('/app/records/bin', { query: { before: undefined } })).toBe('/app/records/bin');
});
