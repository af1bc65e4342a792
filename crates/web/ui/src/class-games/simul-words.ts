// The words of a simul's strip, which every table's page loads.
import { catalogue } from '../i18n/language.svelte';

export const words = catalogue({
  en: {
    simul: 'Simul',
    waiting: (count: number, playing: number): string =>
      count + playing === 0 ? 'The simul is over' : `${count} waiting · ${playing} in play`,
    score: (won: number, drawn: number, lost: number) => `Won ${won}, drawn ${drawn}, lost ${lost}`,
    goesOn: 'Move on',
  },
  zh: {
    simul: '车轮战',
    waiting: (count, playing) =>
      count + playing === 0 ? '车轮战结束' : `${count}/${playing} 盘等你`,
    score: (won, drawn, lost) => `${won} 胜 ${drawn} 和 ${lost} 负`,
    goesOn: '自动换盘',
  },
});
