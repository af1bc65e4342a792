// The places that the navigation leads to, and which of them it shows to this person without a press.
import { club } from '../api/club.svelte';
import { CLASSES_PATH } from '../classes/paths';
import { IS_POCKET } from '../device/reach.svelte';
import type { IconName } from '../kit/icons';
import { preferences } from '../settings/preferences.svelte';
import { FRIENDS_PATH, MANUAL_PATH, mastersPath, OFFLINE_PATH } from './paths';
import { findRoute, type Route } from './routes';
import { words } from './words';

const PLACES = {
  play: { href: '/', icon: 'board' },
  hall: { href: '/hall', icon: 'hall' },
  puzzles: { href: '/puzzles', icon: 'bulb' },
  learn: { href: '/learn', icon: 'book' },
  console: { href: '/admin', icon: 'gauge' },
  tournaments: { href: '/tournaments', icon: 'cup' },
  masters: { href: mastersPath('xiangqi'), icon: 'star' },
  records: { href: '/records', icon: 'list' },
  study: { href: '/study', icon: 'lens' },
  classes: { href: CLASSES_PATH, icon: 'blackboard' },
  friends: { href: FRIENDS_PATH, icon: 'people' },
  leaderboard: { href: '/leaderboard', icon: 'podium' },
  offline: { href: OFFLINE_PATH, icon: 'download' },
  manual: { href: MANUAL_PATH, icon: 'help' },
} satisfies Record<string, { href: string; icon: IconName }>;

export type Place = keyof typeof PLACES;

const FIRST: Place[] = ['play', 'hall', 'puzzles', 'learn'];
const FURTHER: Place[] = ['tournaments', 'masters', 'records', 'study'];

export function describe(place: Place): { href: string; icon: IconName; name: string } {
  const { sections, titles } = words();
  return { ...PLACES[place], name: { ...sections, ...titles }[place] };
}

export function isAt(place: Place, { section, title }: Route): boolean {
  return place === section || place === title;
}

function isOpen(place: Place): boolean {
  if (IS_POCKET) return Boolean(findRoute(PLACES[place].href).route.offline);
  return place !== 'console' || Boolean(club.user?.admin);
}

export function allPlaces(): Place[] {
  return (Object.keys(PLACES) as Place[]).filter(isOpen);
}

/** Where this person's role takes them every day. */
function workplaces(): Place[] {
  const { pupil, teacher, admin } = club.user ?? {};
  return [
    ...(pupil || teacher ? ['classes' as const] : []),
    ...(admin ? ['console' as const] : []),
  ];
}

/** A phone has room for one more than everyone's four. */
export function placesInBar(): Place[] {
  return [...FIRST, ...workplaces().slice(0, 1)].filter(isOpen);
}

/** The last of them give way where the header is narrow. */
export function placesInHeader(): Place[] {
  return [...FIRST, ...workplaces(), ...(preferences.elder ? [] : FURTHER)].filter(isOpen);
}
