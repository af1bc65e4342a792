// The made-up people and things in the pictures, and the few labels that are pressed.
const STEMS = [...'甲乙丙丁戊己庚辛'];

export const WORDS = {
  en: {
    locale: 'en-GB',
    cover: 'table.webp',
    coach: 'Coach',
    pupils: STEMS.map((_, at) => `Pupil ${at + 1}`),
    players: STEMS.map((_, at) => `Player ${at + 1}`),
    teams: ['East School', 'West School'],
    className: 'Saturday class',
    homework: 'Mate in one',
    tournament: 'Spring Cup',
    event: 'Club night',
    chat: ['Good evening, all.', 'Anyone for ten minutes each?'],
    notes: {
      cannon: 'The central cannon aims at the middle pawn.',
      sameSide: 'Black can also answer with a cannon.',
      screen: 'Screen horses: both of them guard the middle pawn.',
    },
    filters: /^Filters/,
    playComputer: /Play the computer/,
    isReady: 'Everything is ready.',
    reviewed: 'Export with comments',
  },
  zh: {
    locale: 'zh-CN',
    cover: 'table-zh.webp',
    coach: '教练',
    pupils: STEMS.map((stem) => `学生${stem}`),
    players: STEMS.map((stem) => `棋友${stem}`),
    teams: ['东校', '西校'],
    className: '周六班',
    homework: '一步杀练习',
    tournament: '迎春杯',
    event: '棋社周赛',
    chat: ['大家晚上好。', '有人来一盘十分钟的吗？'],
    notes: {
      cannon: '当头炮，瞄准中卒。',
      sameSide: '黑方也可以还架中炮，走成顺炮。',
      screen: '屏风马：双马一起保护中卒。',
    },
    filters: /^筛选/,
    playComputer: /人机对弈/,
    isReady: '都准备好了',
    reviewed: '导出带评注的棋谱',
  },
};
