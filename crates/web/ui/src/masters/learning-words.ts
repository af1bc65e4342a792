// The words of the dialog in which a style is learned.
import { catalogue } from '../i18n/language.svelte';

export const words = catalogue({
  en: {
    source: 'Learn from',
    sources: { files: 'Records', library: 'The library', own: 'My games', style: 'A style file' },
    hints: (fewest: number) => ({
      files: `At least ${fewest} games of one player, in any format, as files or a zip. The style keeps that player’s games, and nothing else is kept.`,
      library: `At least ${fewest} games of one player that your searches find. Someone of this club has to agree first.`,
      own: `Play yourself, once you have finished ${fewest} games here. Games at one screen do not count.`,
      style: 'A .qstyle file that was downloaded from a club, or made by “qishe style learn”.',
    }),
    choose: { files: 'Choose files', style: 'Choose a file' },
    chosen: (first: string, count: number): string =>
      count > 1 ? `${first} and ${count - 1} more` : first,
    player: 'Player',
    playerHint: 'Leave it empty to see whose games there are.',
    begin: 'Learn',
    stop: 'Stop',
    stages: {
      sending: 'Sending…',
      waiting: 'Waiting for its turn…',
      reading: 'Reading the games…',
    },
    learning: (games: number) => `Studying ${games.toLocaleString('en')} games…`,
    keepOpen: 'Closing this stops it.',
    whose: 'Whose style?',
    unknown: (name: string) => `There are no games of “${name}”.`,
    tooFew: (games: number, fewest: number) =>
      `Only ${games === 1 ? 'one game was' : `${games} games were`} found, and it takes ${fewest}.`,
    noneOfYours: (fewest: number) => `You have no games to learn from yet. It takes ${fewest}.`,
    noNames: 'No players are named there.',
    lacksWthorNames:
      'A .wtb file holds only its players’ numbers. Choose WTHOR.JOU together with it: that has their names.',
    found: 'Names found',
    count: (games: number): string => (games === 1 ? '1 game' : `${games} games`),
    withheld: 'has not agreed',
  },
  zh: {
    source: '从哪里学',
    sources: { files: '棋谱文件', library: '棋谱库', own: '我的对局', style: '棋风文件' },
    hints: (fewest) => ({
      files: `同一位棋手至少 ${fewest} 局。格式不限，可以选多个文件或一个 zip。只有这位棋手的对局会存进棋风，其余不保存。`,
      library: `你能搜到的同一位棋手的对局，至少 ${fewest} 局。本社棋友须本人同意。`,
      own: `在这里下完 ${fewest} 局，就能和自己对弈。同屏对局不算。`,
      style: '从棋社下载的，或用 qishe style learn 生成的 .qstyle 文件。',
    }),
    choose: { files: '选择文件', style: '选择文件' },
    chosen: (first, count) => (count > 1 ? `${first} 等 ${count} 个文件` : first),
    player: '棋手',
    playerHint: '留空可以先看看有哪些棋手。',
    begin: '开始学习',
    stop: '停止',
    stages: { sending: '正在上传…', waiting: '排队中…', reading: '正在读谱…' },
    learning: (games) => `正在研习 ${games} 局…`,
    keepOpen: '关闭窗口就会停止。',
    whose: '学谁的棋风？',
    unknown: (name) => `没有找到“${name}”的对局。`,
    tooFew: (games, fewest) => `只找到 ${games} 局，至少需要 ${fewest} 局。`,
    noneOfYours: (fewest) => `你还没有可供学习的对局，至少需要 ${fewest} 局。`,
    noNames: '其中没有写明棋手的名字。',
    lacksWthorNames: '.wtb 文件里只有棋手的编号，名字在 WTHOR.JOU 里。请把两个文件一起选上。',
    found: '找到的棋手',
    count: (games) => `${games} 局`,
    withheld: '未同意',
  },
});
