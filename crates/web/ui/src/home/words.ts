// The words of the home page.
import { catalogue } from '../i18n/language.svelte';

export const words = catalogue({
  en: {
    upNext: 'Up next',
    nothingNext: 'No game is waiting for you.',
    daily: 'Puzzle of the day',
    heading: 'What shall we play?',
    elder: 'Elder mode',
    rules: 'Rules',
    hall: 'To the hall',
    tables: (playing: number, waiting: number) =>
      [playing && `${playing} playing`, waiting && `${waiting} waiting`]
        .filter(Boolean)
        .join(' · '),
    masters: 'Play the masters',
    mastersHelp: 'Sit down against an imitation of a champion, an old manual, or yourself.',
    direct: 'Direct Xiangqi against another computer',
    toUnfinished: (count: number) => `${count} unfinished`,
    unfinished: 'Your unfinished games',
    none: 'None. A game that you leave halfway waits for you here.',
    resume: 'Resume',
    discard: 'Discard',
    states: {
      waiting: 'Waiting for a player',
      paused: 'Paused',
      running: 'Under way',
      ours: 'Your move',
      theirs: 'Their move',
    },
    discardTitle: 'Discard this game?',
    discardVoids: 'The game will end without a result.',
    discardResigns: 'You will resign, and your opponent will win.',
  },
  zh: {
    upNext: '接下来',
    nothingNext: '没有等你走的棋。',
    daily: '每日一题',
    heading: '今天下什么棋？',
    elder: '长辈模式',
    rules: '规则',
    hall: '进入大厅',
    tables: (playing, waiting) =>
      [playing && `${playing} 桌在下`, waiting && `${waiting} 桌等人`].filter(Boolean).join(' · '),
    masters: '与名家对弈',
    mastersHelp: '让电脑模仿一位冠军、一部古谱，或者你自己，再和它下一盘。',
    direct: '与另一台电脑直连下象棋',
    toUnfinished: (count) => `${count} 盘未下完`,
    unfinished: '未下完的棋',
    none: '暂时没有。中途离开的对局会留在这里。',
    resume: '继续',
    discard: '放弃',
    states: {
      waiting: '等待棋友入座',
      paused: '已暂停',
      running: '进行中',
      ours: '轮到你',
      theirs: '等对方走',
    },
    discardTitle: '放弃这盘棋？',
    discardVoids: '对局就此结束，不计胜负。',
    discardResigns: '这等于认输，对方获胜。',
  },
});
