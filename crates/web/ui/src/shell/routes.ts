// Every page of the app: its address, how it is loaded, and its place in the navigation.
import type { Component } from 'svelte';
import { GAMES } from '../games/games';

type Props = Record<string, string>;

export interface Route {
  /** Named groups become the page's props. */
  pattern: RegExp;
  load(): Promise<{ default: Component<never> }>;
  section?: Section;
  /** The page fills the window, and on a small screen brings its own header. */
  fillsWindow?: boolean;
  /** The page has no header at any size. */
  bare?: boolean;
  /** Someone who is kept out of the club may still see it. */
  outdoors?: boolean;
  /** It works with the club out of reach. */
  offline?: boolean;
  /** For a page that its section does not name. */
  title?:
    | 'login'
    | 'register'
    | 'account'
    | 'profile'
    | 'leaderboard'
    | 'console'
    | 'about'
    | 'manual'
    | 'offline'
    | 'rules'
    | 'dossier'
    | 'repertoire'
    | 'classes'
    | 'friends';
}

export type Section =
  'play' | 'hall' | 'puzzles' | 'learn' | 'tournaments' | 'masters' | 'records' | 'study';

/** One way in for all their pages, so that the first page carries one list of their files. */
const loadTournaments = () => import('../tournaments/TournamentPages.svelte');

const loadPuzzles = () => import('../puzzles/PuzzlePages.svelte');
const loadClasses = () => import('../classes/ClassPages.svelte');
const loadLibrary = () => import('../library/LibraryPages.svelte');

const ROUTES: Route[] = [
  { pattern: /^$/, offline: true, section: 'play', load: () => import('../home/HomePage.svelte') },
  { pattern: /^\/hall$/, section: 'hall', load: () => import('../hall/HallPage.svelte') },
  {
    pattern: /^\/tournaments\/(?<id>[\w-]+)\/(?<part>projector)$/,
    fillsWindow: true,
    bare: true,
    load: loadTournaments,
  },
  {
    pattern: /^\/tournaments(\/(?<id>[\w-]+)(\/(?<part>edit|join|print)(\/(?<detail>[\w-]+))?)?)?$/,
    section: 'tournaments',
    load: loadTournaments,
  },
  {
    pattern: new RegExp(`^/masters/(?<game>${GAMES.join('|')})$`),
    offline: true,
    section: 'masters',
    load: () => import('../masters/MastersPage.svelte'),
  },
  {
    pattern: /^\/t\/(?<id>[\w-]+)$/,
    offline: true,
    fillsWindow: true,
    load: () => import('../table/TablePage.svelte'),
  },
  {
    pattern: /^\/records$/,
    offline: true,
    section: 'records',
    load: () => import('../library/RecordsPage.svelte'),
  },
  {
    pattern: /^\/records\/bin$/,
    section: 'records',
    load: () => import('../library/bin/BinPage.svelte'),
  },
  {
    pattern: /^\/(?<area>guess|drill)\/(?<id>\w+)$/,
    section: 'study',
    fillsWindow: true,
    load: loadLibrary,
  },
  { pattern: /^\/(?<area>collections)(\/(?<id>\w+))?$/, section: 'records', load: loadLibrary },
  {
    pattern: /^\/(?<area>print)\/(?<id>\w+)$/,
    offline: true,
    section: 'records',
    load: loadLibrary,
  },
  { pattern: /^\/(?<area>dossier)$/, section: 'records', title: 'dossier', load: loadLibrary },
  { pattern: /^\/(?<area>repertoire)$/, section: 'study', title: 'repertoire', load: loadLibrary },
  {
    pattern: /^\/r\/(?<id>[\w-]+)$/,
    offline: true,
    section: 'records',
    fillsWindow: true,
    load: () => import('../record/RecordPage.svelte'),
  },
  {
    pattern: /^\/(?<area>p)\/(?<id>\w+)$/,
    offline: true,
    section: 'puzzles',
    fillsWindow: true,
    load: loadPuzzles,
  },
  {
    pattern: /^\/(?<area>run)\/(?<game>\w+)$/,
    offline: true,
    section: 'puzzles',
    fillsWindow: true,
    load: loadPuzzles,
  },
  {
    pattern: /^\/(?<area>puzzles)(\/(?<game>\w+)(\/(?<id>\w+))?)?$/,
    offline: true,
    section: 'puzzles',
    load: loadPuzzles,
  },
  {
    pattern: /^\/(?<area>learn)(\/(?<game>\w+))?$/,
    offline: true,
    section: 'learn',
    load: loadPuzzles,
  },
  {
    pattern: /^\/(?<area>learn)\/(?<game>\w+)\/(?<id>[\w-]+)$/,
    offline: true,
    section: 'learn',
    fillsWindow: true,
    load: loadPuzzles,
  },
  {
    pattern: /^\/classes\/(?<id>\w+)\/(?<part>board)$/,
    fillsWindow: true,
    bare: true,
    load: loadClasses,
  },
  { pattern: /^\/classes\/(?<id>\w+)\/(?<part>follow)$/, fillsWindow: true, load: loadClasses },
  {
    pattern: /^\/(?<part>work)\/(?<id>\w+)(\/(?<detail>\d+))?$/,
    fillsWindow: true,
    load: loadClasses,
  },
  {
    pattern: /^\/classes(\/(?<id>\w+)(\/(?<part>\w+)(\/(?<detail>\w+))?)?)?$/,
    title: 'classes',
    load: loadClasses,
  },
  {
    pattern: /^\/study$/,
    offline: true,
    section: 'study',
    load: () => import('../study/StudyPage.svelte'),
  },
  {
    pattern: /^\/study\/(?<id>\w+)$/,
    section: 'study',
    load: () => import('../study/MistakePage.svelte'),
  },
  {
    pattern: /^\/analysis$/,
    offline: true,
    section: 'study',
    fillsWindow: true,
    load: () => import('../study/AnalysisPage.svelte'),
  },
  {
    pattern: /^\/editor$/,
    offline: true,
    section: 'records',
    load: () => import('../editor/EditorPage.svelte'),
  },
  {
    pattern: new RegExp(`^/rules/(?<game>${GAMES.join('|')})$`),
    offline: true,
    section: 'learn',
    title: 'rules',
    outdoors: true,
    load: () => import('../rules/RulesPage.svelte'),
  },
  {
    pattern: /^\/offline$/,
    offline: true,
    title: 'offline',
    load: () => import('../device/OfflinePage.svelte'),
  },
  {
    pattern: /^\/manual(\/(?<chapter>[\w-]+))?$/,
    offline: true,
    title: 'manual',
    outdoors: true,
    load: () => import('../manual/ManualPage.svelte'),
  },
  {
    pattern: /^\/about$/,
    offline: true,
    title: 'about',
    outdoors: true,
    load: () => import('../about/AboutPage.svelte'),
  },
  {
    pattern: /^\/(?<mode>login)$/,
    title: 'login',
    outdoors: true,
    load: () => import('../account/SignInPage.svelte'),
  },
  {
    pattern: /^\/(?<mode>register)$/,
    title: 'register',
    outdoors: true,
    load: () => import('../account/SignInPage.svelte'),
  },
  { pattern: /^\/friends$/, title: 'friends', load: () => import('../friends/FriendsPage.svelte') },
  { pattern: /^\/account$/, title: 'account', load: () => import('../account/AccountPage.svelte') },
  {
    pattern: /^\/people\/(?<id>[\w-]+)$/,
    title: 'profile',
    load: () => import('../people/ProfilePage.svelte'),
  },
  {
    pattern: /^\/leaderboard(\/(?<pool>xiangqi|gomoku|renju|othello))?$/,
    section: 'hall',
    title: 'leaderboard',
    load: () => import('../people/LeaderboardPage.svelte'),
  },
  {
    pattern: /^\/admin(\/(?<tab>people|journal|class|direct|storage|settings))?$/,
    title: 'console',
    load: () => import('../console/ConsolePage.svelte'),
  },
  {
    pattern: /^\/admin\/claim$/,
    title: 'console',
    outdoors: true,
    load: () => import('../console/ClaimPage.svelte'),
  },
  {
    pattern: /^\/admin\/projector$/,
    fillsWindow: true,
    bare: true,
    load: () => import('../console/projector/ProjectorPage.svelte'),
  },
];

const NOT_FOUND: Route = {
  pattern: /^/,
  offline: true,
  load: () => import('./NotFoundPage.svelte'),
};
const ALIASES: Props = { '/rules': '/rules/xiangqi', '/masters': '/masters/xiangqi' };

export function findRoute(path: string): { route: Route; props: Props } {
  const bare = path.replace(/\/+$/, '');
  const known = ALIASES[bare] ?? bare;
  const route = ROUTES.find(({ pattern }) => pattern.test(known)) ?? NOT_FOUND;
  return { route, props: { ...route.pattern.exec(known)?.groups } };
}
