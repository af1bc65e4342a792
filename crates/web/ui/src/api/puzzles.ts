// The routes of puzzles and lessons. Someone who only looks leaves no guest behind.
import { club } from './club.svelte';
import { get, post } from './http';
import { addRefusals, type PuzzleCode } from './refusals';
import type { Query } from './routes';
import { runSearch, type Listener } from './streams';
import type { ComposingNews, GameKind, LessonMoves, NewPuzzle, PuzzleStep, RunMove } from './types';
import { upload } from './upload';

addRefusals({
  no_such_puzzle: [
    'There is no such puzzle. The link may be cut short, or its maker may have deleted it.',
    '没有这道题。链接可能不完整，或者出题人已经删除了它。',
  ],
  no_such_lesson: ['There is no such lesson.', '没有这一课。'],
  no_puzzle_here: [
    'The solver found no forced win here, and no single move that stands out. Try another position.',
    '没有算出必胜的下法，也没有唯一的好棋，换个局面试试。',
  ],
  no_problems: [
    'These are all whole games. A problem begins from a position that was set up.',
    '这些都是全局棋谱。题目要从摆好的局面开始。',
  ],
  too_many_puzzles: [
    'You have too many puzzles or sets. Delete some first.',
    '你的题目或题集太多了，请先删掉一些。',
  ],
} satisfies Record<PuzzleCode, [string, string]>);

const postAsSomeone: typeof post = async (route, input) => {
  if (!club.user) await club.ensureUser();
  return post(route, input);
};

export const overviewOf = (game: GameKind) => get('/app/puzzles', { query: { game } });

export const openPuzzle = (id: string) => get('/app/puzzles/{id}', { id });

export const nextPuzzle = (query: Query<'/app/puzzles/next'>) =>
  get('/app/puzzles/next', { query });

export const dailyPuzzle = (game: GameKind) => get('/app/puzzles/daily', { query: { game } });

export const nextDue = (after: string | null) =>
  get('/app/puzzles/due', { query: { after: after ?? undefined } });

export const stepThrough = (id: string, body: PuzzleStep) =>
  postAsSomeone('/app/puzzles/{id}/step', { id, body });

export const openCollection = (id: string) => get('/app/puzzles/collections/{id}', { id });

export const latestRun = (game: GameKind) => get('/app/puzzles/run', { query: { game } });

export const beginRun = (game: GameKind, after: number) =>
  postAsSomeone('/app/puzzles/run', { body: { game, after } });

export const moveInRun = (body: RunMove) => post('/app/puzzles/run/move', { body });

export const makePuzzle = (body: NewPuzzle, listener: Listener<ComposingNews>) =>
  runSearch('/app/puzzles/own', { body }, listener);

export const proveSet = (id: string, listener: Listener<ComposingNews>) =>
  runSearch('/app/puzzles/own/{id}/prove', { id }, listener);

export const deleteOwn = (id: string) => post('/app/puzzles/own/{id}/delete', { id });

export const setOfRecords = (query: Query<'/app/puzzles/own/library', 'post'>) =>
  postAsSomeone('/app/puzzles/own/library', { query });

export async function setOfFiles(title: string, form: FormData, signal: AbortSignal) {
  await club.ensureUser();
  return upload('/app/puzzles/own/files', { query: { title } }, form, signal);
}

export const courseOf = (game: GameKind) => get('/app/lessons', { query: { game } });

export const openLesson = (game: GameKind, lesson: string) =>
  get('/app/lessons/lesson', { query: { game, lesson } });

export const playExercise = (body: LessonMoves) => postAsSomeone('/app/lessons/play', { body });
