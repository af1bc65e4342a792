// The words for watching a tournament.
import { catalogue } from '../../i18n/language.svelte';

export const words = catalogue({
  en: {
    boards: 'Live boards',
    none: 'No online game is running just now.',
    delayed: (time: string) => `The boards are ${time} behind the games.`,
    withoutDelay: 'Without the delay',
    withoutDelayHint: 'For arbiters. Keep this screen from the players',
    states: {
      waiting: 'Not begun',
      paused: 'Paused',
      forfeit: 'Forfeit',
      void: 'Void',
      aborted: 'Aborted',
    },
    previous: 'Previous page',
    next: 'Next page',
    hold: 'Stay on this page',
    goOn: 'Turn the pages',
    slides: {
      entrants: 'Entrants',
      live: 'Live',
      pairings: 'Pairings',
      standings: 'Standings',
      teams: 'Teams',
    },
    scan: 'Scan to open the tournament',
  },
  zh: {
    boards: '对局直播',
    none: '现在没有线上对局。',
    delayed: (time) => `直播比实际对局延后 ${time}。`,
    withoutDelay: '不延时',
    withoutDelayHint: '仅限裁判，请勿让选手看到屏幕',
    states: { waiting: '未开局', paused: '已暂停', forfeit: '弃权', void: '作废', aborted: '取消' },
    previous: '上一页',
    next: '下一页',
    hold: '停在这一页',
    goOn: '自动翻页',
    slides: {
      entrants: '参赛名单',
      live: '直播',
      pairings: '对阵',
      standings: '名次',
      teams: '团体名次',
    },
    scan: '扫码进入比赛',
  },
});
