// The choices that make a tournament, with their defaults, and the plan that they come to.
import type { GameKind, SystemKind, TieBreak, TimeControl, TournamentPlan } from '../../api/types';
import { GAME } from '../../games/games';
import { CLOCK_PRESETS, FIRST_SETUP } from '../../new-game/setup';

type Given = { [Field in keyof TournamentPlan]-?: NonNullable<TournamentPlan[Field]> };

/** Every field has a value, whether or not the system uses it. */
export interface Choices extends Omit<
  Given,
  'class' | 'starts_at' | 'tie_breaks' | 'wait_seconds'
> {
  class: string | null;
  /** As a `datetime-local` field has it, or empty. */
  startsAt: string;
  /** Whether rounds begin by themselves. */
  automatic: boolean;
  /** These are null while they follow the game and the system. */
  tie_breaks: TieBreak[] | null;
  wait_seconds: number | null;
}

export const SYSTEMS = ['swiss', 'round_robin', 'knockout', 'arena'] as const;

const CONVENTIONS: Record<GameKind, TieBreak[]> = {
  xiangqi: ['buchholz', 'wins', 'wins_as_second', 'games_as_second'],
  gomoku: ['buchholz', 'median_buchholz', 'wins', 'direct_encounter'],
  othello: ['brightwell', 'discs'],
};

export function usualTieBreaks(game: GameKind, system: SystemKind): TieBreak[] {
  return system === 'round_robin'
    ? ['sonneborn_berger', 'wins', 'direct_encounter']
    : CONVENTIONS[game];
}

export function usualWait(system: SystemKind): number {
  return system === 'arena' ? 45 : 300;
}

/** What changes with the game. */
export function gameChoices(game: GameKind) {
  const { size, opening, fouls } = FIRST_SETUP;
  return { game, rule: GAME[game].rules[0], size, opening, fouls, tie_breaks: null };
}

/** A class that a teacher has come from is at its screens. */
export function firstChoices(forClass: string | null = null): Choices {
  return {
    ...gameChoices('xiangqi'),
    ...{ name: '', system: 'swiss', rounds: 5, double: false, minutes: 60, third_place: false },
    ...{ clock: { ...CLOCK_PRESETS.club }, play_off_clock: { ...CLOCK_PRESETS.blitz } },
    ...{ rated: false, online: false, access: 'code', class: null, startsAt: '' },
    ...{ automatic: false, break_seconds: 60, wait_seconds: null, delay_seconds: 0 },
    ...{
      teams_apart: false,
      no_opponent: 'zero',
      brightwell: 6,
      team_size: 3,
      team_order: 'points',
    },
    play_off: { pairs: 1, decider: 'armageddon' },
    ...(forClass && { access: 'class', class: forClass, online: true }),
  };
}

function localTime(ms: number): string {
  return new Date(ms - new Date(ms).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export function choicesOf({ starts_at, ...plan }: TournamentPlan): Choices {
  const given = Object.entries(plan).filter(([, value]) => value !== null);
  const isUsual = String(plan.tie_breaks) === String(usualTieBreaks(plan.game, plan.system));
  return {
    ...firstChoices(),
    clock: { ...CLOCK_PRESETS.none },
    ...(plan.play_off && { play_off_clock: { ...CLOCK_PRESETS.none } }),
    ...(JSON.parse(JSON.stringify(Object.fromEntries(given))) as Partial<Choices>),
    ...(isUsual && { tie_breaks: null }),
    startsAt: starts_at ? localTime(starts_at) : '',
    automatic: typeof plan.break_seconds === 'number',
  };
}

function timed(clock: TimeControl): TimeControl | null {
  return clock.game_seconds + clock.move_seconds > 0 ? clock : null;
}

export function canBeRated({ rule }: Pick<Choices, 'rule'>): boolean {
  return rule !== 'capture';
}

/** `before` is the plan that is amended. What the form did not touch stays exactly as it was. */
export function planOf(
  { startsAt, automatic, ...it }: Choices,
  before?: TournamentPlan,
): TournamentPlan {
  const keepsStart = before?.starts_at && localTime(before.starts_at) === startsAt;
  const keepsSize = before && (before.size ?? FIRST_SETUP.size) === it.size;
  const size = GAME[it.game].hasSizes ? it.size : null;
  return {
    ...it,
    fouls: it.rule === 'renju' ? it.fouls : null,
    size: keepsSize ? before.size : size,
    clock: timed(it.clock),
    play_off_clock: timed(it.play_off_clock),
    rated: it.rated && canBeRated(it),
    class: it.access === 'class' ? it.class : null,
    starts_at: keepsStart ? before.starts_at : startsAt ? new Date(startsAt).getTime() : null,
    break_seconds: automatic && it.system !== 'arena' ? it.break_seconds : null,
  };
}
