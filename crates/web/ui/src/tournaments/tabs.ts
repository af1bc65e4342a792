// The tabs that a tournament's page has, and the one that it opens on.
import type { Tournament } from '../api/types';
import { hasOnlineGames } from './stage';

const TABS = ['rounds', 'live', 'bracket', 'standings', 'entrants', 'log', 'files'] as const;
export type Tab = (typeof TABS)[number];

export function tabsOf(tournament: Tournament): Tab[] {
  const { rounds, plan, bracket } = tournament;
  const has: Partial<Record<Tab, boolean>> = {
    live: rounds.length > 0 && (plan.online === true || hasOnlineGames(tournament)),
    bracket: bracket !== null && rounds.length > 0,
    standings: rounds.length > 0,
  };
  return TABS.filter((tab) => has[tab] ?? true);
}

export function firstTab(tournament: Tournament): Tab {
  const { rounds, status, system, you } = tournament;
  if (rounds.length === 0) return you.draft ? 'rounds' : 'entrants';
  if (status === 'over') return 'standings';
  if (you.arbiter) return 'rounds';
  if (you.entrant === null && hasOnlineGames(tournament)) return 'live';
  return system === 'arena' ? 'standings' : 'rounds';
}
