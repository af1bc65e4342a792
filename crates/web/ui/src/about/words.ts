/** The words of the About page. */

import { catalogue } from '../i18n/language.svelte';

export const words = catalogue({
  en: {
    heading: 'About Qishe',
    version: (version: string) => `Version ${version}`,
    noVersion: 'The club did not answer, so its version is unknown.',
    story: [
      'Qishe (棋社, “chee-shuh”) means a board-game club. Here you can play Xiangqi, Gomoku and Othello: at one screen, against the computer, or with a friend by link. There is no need to sign up.',
      'The whole club is one program, which anyone can run for a family, a class or a club. Every move is saved on the computer that runs it, and these pages load nothing from anywhere else.',
    ],
    manual: 'Read the manual',
    learn: 'Learn the rules',
    licence: 'Licence',
    terms:
      'Qishe is free software. You may use, change and share it under the MIT licence or the Apache License 2.0, whichever you prefer (MIT OR Apache-2.0).',
    thanks: 'With thanks',
    roles: {
      font: 'The brush lettering, by LXGW and the Klee Project Authors',
      pages: 'The pages',
      server: 'The server',
      program: 'The program',
      storage: 'The saved games',
    },
    collectionsHelp:
      'The computer learned its human moves and its styles from these collections. Qishe holds figures computed from them, and none of their records.',
    collections: {
      ccpd: 'Xiangqi master games, from which puzzles are also mined, collected by Yu-Han Tseng · CC BY 4.0',
      xqf: 'Xiangqi masters’ games and the old manuals',
      wxf: 'Games of Hu Ronghua and Liu Dahua, from wxf.ca',
      wthor: 'Othello tournament games, kept by the Fédération Française d’Othello',
      gomocup: 'Renju games between engines, from the yearly tournament',
      playok: 'Gomoku games played online, collected by nguyencongminh090',
    },
    publicDomain: 'Public domain',
    fontLicence: 'The font’s licence',
  },
  zh: {
    heading: '关于棋社',
    version: (version) => `版本 ${version}`,
    noVersion: '暂时连不上棋社，无法得知版本。',
    story: [
      '棋社是一个下象棋、五子棋和黑白棋的地方。可以两人同屏对弈，可以和电脑过招，也可以发个链接邀请好友，都不用注册。',
      '整个棋社只是一个程序，谁都可以为家人、班级或棋友开一间。每一步棋都保存在运行它的电脑上，页面也不从别处加载任何内容。',
    ],
    manual: '阅读使用手册',
    learn: '学习规则',
    licence: '许可',
    terms:
      '棋社是自由软件。你可以任选 MIT 许可证或 Apache 2.0 许可证（MIT OR Apache-2.0），使用、修改和分享它。',
    thanks: '致谢',
    roles: {
      font: '楷体字，作者为 LXGW 与 Klee 项目的作者们',
      pages: '页面',
      server: '服务器',
      program: '程序',
      storage: '对局存储',
    },
    collectionsHelp:
      '电脑的着法习惯和各家棋风学自以下棋谱库。棋社只带有由此算出的数据，不含其中的棋谱。',
    collections: {
      ccpd: '象棋大师对局（部分题目也出自其中），Yu-Han Tseng 收集 · CC BY 4.0',
      xqf: '象棋名家对局与古谱',
      wxf: '胡荣华、柳大华的对局，取自 wxf.ca',
      wthor: '黑白棋比赛对局，法国黑白棋联合会维护',
      gomocup: '历届比赛中引擎之间的连珠对局',
      playok: '网上的五子棋对局，nguyencongminh090 收集',
    },
    publicDomain: '公有领域',
    fontLicence: '字体许可证全文',
  },
});
