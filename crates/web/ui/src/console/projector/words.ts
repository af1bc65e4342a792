// The words of the page for the big screen.
import { catalogue } from '../../i18n/language.svelte';

export const words = catalogue({
  en: {
    code: 'QR code of the club’s address',
    loopback:
      'Only this computer can reach the club. To let a class in, stop it and start it again with:',
    noNetwork:
      'This computer had no network address when the club started. Connect it, and start the club again.',
    boards: 'Live boards',
    none: 'Public games, and pupils’ games against the computer, appear here as they begin.',
    counts: (people: number, games: number) => `${people} online · ${games} in play`,
    back: 'Back to the console',
    fullScreen: 'Full screen',
    won: 'Won',
    drawn: 'Draw',
  },
  zh: {
    code: '棋社网址的二维码',
    loopback: '现在只有这台电脑能访问棋社。要让全班加入，请先停止棋社，再这样启动：',
    noNetwork: '棋社启动时这台电脑没有联网。请连上网络后重新启动棋社。',
    boards: '对局实况',
    none: '公开对局和学生的人机对局开始后会显示在这里。',
    counts: (people, games) => `${people} 人在线 · ${games} 盘对局`,
    back: '回管理台',
    fullScreen: '全屏',
    won: '胜',
    drawn: '和',
  },
});
