// Where a pupil's game against the computer leads back to.
import { get } from '../api/http';
import type { GameKind } from '../api/types';
import { workPath } from '../classes/paths';
import { byUrgency, isFinished, isOver } from './progress';

/** The open task that such a game counts for, or else the most urgent homework. */
export async function homeworkPathFor(game: GameKind, level: number): Promise<string | null> {
  const open = (await get('/api/v1/homework')).filter((it) => !isFinished(it)).sort(byUrgency);
  for (const { id } of open) {
    const { tasks, cells } = await get('/app/homework/{id}', { id });
    const place = cells.findIndex((cell, place) => {
      const task = tasks[place];
      return task?.kind === 'games' && task.game === game && task.level === level && !isOver(cell);
    });
    if (place >= 0) return workPath(id, place);
  }
  return open[0] ? workPath(open[0].id) : null;
}
