// What a table's status line says while the other program of a direct game is not there.
import type { Snapshot } from '../api/types';
import { peerOf } from '../games/seats';
import { gameWords } from '../games/words';
import { DIRECT_PATH } from '../shell/paths';
import type { Prompt } from '../table/prompt';

export function peerAbsent(table: Snapshot): Prompt | null {
  const absence = peerOf(table)?.absence;
  if (!absence) return null;
  const { peerAbsences, toConnection } = gameWords();
  const { title } = peerAbsences[absence];
  if (table.you.length === 0) return { tone: 'plain', title };
  const deed = { type: 'link', href: DIRECT_PATH } as const;
  return { tone: 'alert', title, answers: [{ label: toConnection, deed }] };
}
