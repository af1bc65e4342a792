// Names a task.
import type { TaskCard } from '../api/types';
import { gameWords } from '../games/words';
import { language } from '../i18n/language.svelte';
import { words } from './words';

export function taskName(task: TaskCard): string {
  const w = words();
  const [game, kind] = [gameWords().games[task.game], w.kinds[task.kind]];
  if (task.kind === 'games') return `${game} · ${w.gamesTask(task.steps, task.level, task.wins)}`;
  if (task.kind === 'puzzle') return `${game} · ${kind}`;
  const title = task.kind === 'lesson' ? task.title[language.current] : task.title;
  return [game, kind, title].filter(Boolean).join(' · ');
}
