// Names a record, its players and its result in the person's language.
import type { RecordCard, RecordResult, Seat } from '../api/types';
import { GAME } from '../games/games';
import { computerName, personName, programName } from '../games/naming';
import { gameWords } from '../games/words';
import { words as studyWords } from '../study/words';
import { words } from './words';

export const RESULTS = ['1-0', '1/2-1/2', '0-1'] as const satisfies RecordResult[];

/** A player who is not named goes by the colour. */
export function playerOf({ game, players }: RecordCard, seat: Seat): string {
  const { name, user, level, style } = players[seat];
  if (level !== null) return computerName(level, style);
  if (name && !user) return programName(name);
  return name ? personName(name) : gameWords().colours[GAME[game].colours[seat]];
}

export function pairing(card: RecordCard): string | null {
  const named = card.players.some(({ name }) => name);
  return named ? words().versus(playerOf(card, 0), playerOf(card, 1)) : null;
}

export function recordTitle(card: RecordCard): string {
  if (card.id === '') return studyWords().board;
  return card.name ?? pairing(card) ?? card.event ?? words().untitled;
}

export function resultName({ game, result }: Pick<RecordCard, 'game' | 'result'>): string {
  const w = words();
  if (result === null) return w.noResult;
  return result === '1/2-1/2' ? w.draw : w.won[GAME[game].colours[result === '1-0' ? 0 : 1]];
}

/** What a list says of a record under its title. */
export function factsOf(card: RecordCard): string[] {
  const title = recordTitle(card);
  return [card.date, pairing(card), card.event].flatMap((it) => (it && it !== title ? [it] : []));
}
