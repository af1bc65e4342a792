// The words for choosing a computer. They are apart from the dialog's, which the first page loads.
import { catalogue } from '../i18n/language.svelte';

export const words = catalogue({
  en: {
    program: 'Opponent',
    ownEngine: 'Qishe',
    engineHint: 'An engine that the club’s admin has added.',
    timeAMove: 'Its time for a move',
    adaptive: 'Adaptive level',
    adaptiveAt: (level: number) => `Adaptive level: now ${level}`,
    adaptiveHint: 'One up after you win, one down after you lose',
    style: 'Plays like',
    noStyle: 'Nobody in particular',
    lostStyle: 'No longer available',
    engineIsLost: (name: string) => `The club no longer has ${name}, so its own computer plays.`,
    styleGroups: { gallery: 'Imitations in the gallery', club: 'Imitations learned here' },
  },
  zh: {
    program: '对手',
    ownEngine: '棋社电脑',
    engineHint: '管理员添加的外部引擎。',
    timeAMove: '电脑每步思考',
    adaptive: '自动调级',
    adaptiveAt: (level) => `自动调级：现在 ${level} 级`,
    adaptiveHint: '你赢一局升一级，输一局降一级',
    style: '模仿棋风',
    noStyle: '不模仿',
    lostStyle: '已不可用',
    engineIsLost: (name) => `棋社已没有 ${name}，改由棋社电脑来下。`,
    styleGroups: { gallery: '名家（模仿）', club: '本社学成的棋风' },
  },
});
