import { beforeEach, expect, test, vi } from 'vitest';
import { lastSetup, rememberSetup } from './last-setup';
import { ratingBar, tableRequest } from './request';
import { GOMOKU_PRESETS, presetOf } from './setup';

beforeEach(() => {
  const items = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
  });
});

test('a beginner moves first against a weak computer, with no clock', () => {
  expect(tableRequest('xiangqi', 'computer', lastSetup('xiangqi'), 0.9)).toEqual({
    game: 'xiangqi',
    seats: ['me', { level: 2 }],
    private: true,
    rule: 'wxf',
    aids: true,
    shows_held: true,
  });
});

test('the toss settles a random order', () => {
  const setup = { ...lastSetup('othello'), order: 'random' };
  expect(tableRequest('othello', 'friend', setup, 0.2).seats).toEqual(['me', 'open']);
  expect(tableRequest('othello', 'friend', setup, 0.7).seats).toEqual(['open', 'me']);
});

test('each preset is recognised, and fouls are sent for renju alone', () => {
  for (const [name, preset] of Object.entries(GOMOKU_PRESETS)) {
    const setup = { ...lastSetup('gomoku'), ...preset };
    expect(presetOf(GOMOKU_PRESETS, setup)).toBe(name);
    expect(tableRequest('gomoku', 'one_screen', setup, 0).fouls).toBe(preset.fouls);
  }
});

test('choices are remembered for each game apart', () => {
  const setup = { ...lastSetup('gomoku'), level: 7, rule: 'caro', size: 19 };
  rememberSetup('gomoku', setup);
  expect(lastSetup('gomoku')).toEqual(setup);
  expect(lastSetup('xiangqi').level).toBe(2);
});

test('damaged or foreign stored choices give way to the defaults', () => {
  const defaults = lastSetup('gomoku');
  const wrong = { version: 1, level: 99, rule: 'wxf', clock: { game_seconds: -5 } };
  for (const text of ['{', 'null', '{"version":2,"level":5}', JSON.stringify(wrong)]) {
    localStorage.setItem('qishe.setup.gomoku', text);
    expect(lastSetup('gomoku')).toEqual(defaults);
  }
});

test('a handicap seats its giver, whatever the order', () => {
  for (const [game, handicap, giver, seats] of [
    ['xiangqi', 'horse', 'me', ['me', 'open']],
    ['xiangqi', 'chariot', 'opponent', ['open', 'me']],
    ['xiangqi', 'two_moves', 'me', ['open', 'me']],
    ['othello', 'two_corners', 'opponent', ['me', 'open']],
  ]) {
    const setup = { ...lastSetup(game), handicap, giver };
    expect(tableRequest(game, 'friend', setup, 0)).toMatchObject({ handicap, seats });
  }
});

test('an invitation and a game played alone are private at first', () => {
  const opponents = ['computer', 'friend', 'one_screen', 'hall', 'challenge'];
  const hidden = opponents.filter(
    (it) => tableRequest('gomoku', it, lastSetup('gomoku'), 0).private,
  );
  expect(hidden).toEqual(['computer', 'friend', 'one_screen']);
});

test('listing a game played alone is not remembered for the next', () => {
  const setup = lastSetup('gomoku');
  rememberSetup('gomoku', { ...setup, private: { ...setup.private, computer: false } });
  expect(lastSetup('gomoku').private.computer).toBe(true);
});

test('a rated game is between people, and hides the piece in hand', () => {
  const setup = { ...lastSetup('xiangqi'), rated: true };
  expect(tableRequest('xiangqi', 'computer', setup, 0).rated).toBeUndefined();
  const challenge = tableRequest('xiangqi', 'challenge', setup, 0, 'her');
  expect(challenge).toMatchObject({ rated: true, seats: ['me', { user: 'her' }] });
  expect(challenge.shows_held).toBeUndefined();
});

test('a rated game needs two members and an even game by the full rules', () => {
  const setup = lastSetup('xiangqi');
  expect(ratingBar(setup, true)).toBeNull();
  expect(ratingBar(setup, false)).toBe('guest');
  expect(ratingBar(setup, true, false)).toBe('rival');
  expect(ratingBar({ ...setup, handicap: 'horse' }, true)).toBe('terms');
  expect(ratingBar({ ...setup, rule: 'capture' }, true)).toBe('terms');
});
