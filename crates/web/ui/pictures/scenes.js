// Each picture of the manual, by its name: who opens which address, and what they do there.
import { secureAddress } from '../e2e/devices.js';
import { adminLink } from '../e2e/members.js';
import { shipped } from '../e2e/shipped.js';
import { SCREEN_HORSES } from './games.js';
import { PHONE } from './studio.js';

const PATIENT = { timeout: 90_000 };

export const SCENES = {
  home: (studio, { lesson }) => studio.open(lesson.pupils[0], '/', PHONE),

  hall: (studio, { players }) => studio.open(players[7], '/hall#xiangqi', PHONE),

  async table(studio, { players, table }) {
    const visitor = await studio.open(players[0], `/t/${table}`, PHONE);
    await visitor.point('b2');
    return visitor;
  },

  puzzle(studio, { players }) {
    const { id } = shipped.find(
      ({ themes, line }) => themes.includes('horse_cannon') && line.length === 3,
    );
    return studio.open(players[7], `/p/${id}`, PHONE);
  },

  lesson: (studio, { players }) => studio.open(players[7], '/learn/xiangqi/horse', PHONE),

  async offline(studio, { players }, words) {
    const device = { ...PHONE, baseURL: secureAddress(studio.club), serviceWorkers: 'allow' };
    const visitor = await studio.open(players[7], '/offline', device);
    await visitor.page.getByText(words.isReady).waitFor(PATIENT);
    return visitor;
  },

  /** This dialog has no address. */
  async 'new-game'(studio, { players }, words) {
    const visitor = await studio.open(players[7], '/');
    await visitor.page.getByRole('button', { name: words.playComputer }).first().click();
    await visitor.dialog.waitFor();
    await visitor.page.mouse.move(0, 0);
    return visitor;
  },

  masters: (studio, { players }) => studio.open(players[7], '/masters/xiangqi'),

  record: (studio, { players, records }) =>
    studio.open(players[7], `/r/${records.annotated}?ply=6`),

  async search(studio, { players }, words) {
    const visitor = await studio.open(
      players[7],
      `/records?${new URLSearchParams({ game: 'xiangqi', event: words.event })}`,
    );
    await visitor.page.getByRole('button', { name: words.filters }).click();
    // The games that were found are below the filters.
    await visitor.page.setViewportSize({ width: 1100, height: 1080 });
    return visitor;
  },

  async review(studio, { players, records }, words) {
    const visitor = await studio.open(players[7], `/r/${records.annotated}#review`);
    await visitor.button(words.reviewed).waitFor(PATIENT);
    await visitor.page.locator('main li button', { hasText: '?' }).first().click();
    await visitor.page.mouse.move(0, 0);
    return visitor;
  },

  explorer(studio, { players }) {
    const moves = SCREEN_HORSES.split(' ').slice(0, 4).join('_');
    return studio.open(players[7], `/analysis?game=xiangqi&moves=${moves}#explorer`);
  },

  class: (studio, { coach, lesson }) => studio.open(coach, `/classes/${lesson.id}`),

  homework: (studio, { coach, lesson }) =>
    studio.open(coach, `/classes/${lesson.id}/homework/${lesson.homework}`),

  teaching: (studio, { coach, lesson }) => studio.open(coach, `/classes/${lesson.id}/board`),

  tournament: (studio, { coach, tournament }) =>
    studio.open(coach, `/tournaments/${tournament}?tab=rounds`),

  async console(studio, { coach }) {
    await coach.call('/app/admin/claim', { text: adminLink(studio.club).split('#')[1] });
    return studio.open(coach, '/admin');
  },
};
