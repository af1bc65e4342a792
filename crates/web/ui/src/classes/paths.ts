// The addresses of a class's pages.
export const CLASSES_PATH = '/classes';

export type ClassTab = 'pupils' | 'homework' | 'games' | 'settings';

export const joinPath = (code = '') => `/classes/join${code && `/${code}`}`;
export const classPath = (id: string, tab?: ClassTab) => `/classes/${id}${tab ? `/${tab}` : ''}`;
export const pupilPath = (id: string, pupil: string) => `/classes/${id}/pupils/${pupil}`;
export const newHomeworkPath = (id: string) => `/classes/${id}/homework/new`;
export const gridPath = (id: string, homework: string) => `/classes/${id}/homework/${homework}`;
export const teachingPath = (id: string) => `/classes/${id}/board`;
export const followPath = (id: string) => `/classes/${id}/follow`;
export const wallPath = (id: string) => `/classes/${id}/wall`;

/** Where a pupil does a piece of homework. `task` counts from 0. */
export const workPath = (homework: string, task?: number) =>
  `/work/${homework}${task === undefined ? '' : `/${task + 1}`}`;
