// The words of repertoires and their drills.
import { catalogue } from '../i18n/language.svelte';

const count = (number: number, noun: string) => `${number} ${noun}${number === 1 ? '' : 's'}`;

export const words = catalogue({
  en: {
    title: 'My repertoire',
    help: 'The openings that you mean to play, drilled at growing intervals.',
    open: 'Open my repertoire',
    repertoires: 'Your repertoires',
    positions: (number: number) => count(number, 'position'),
    due: (number: number) => `${number} due`,
    noLines: 'No lines yet',
    howToAdd:
      'Play a line on the analysis board, or go to a move in any record, and press “Add to repertoire”. It is in the Openings tab, and in a record’s menu.',
    toBoard: 'Analysis board',

    add: 'Add to repertoire',
    whichSide: 'Every move up to this position is added. Which side do you play?',
    as: (colour: string) => `As ${colour}`,
    added: (name: string) => `The line is in your repertoire: ${name}.`,
    done: 'Done',

    lines: 'Lines',
    start: 'Start',
    yourMove: 'Your move',
    reply: 'Reply',
    isDue: 'Due',
    transposes: 'Transposes to another line',
    unfold: (moves: number) => `${moves} more moves`,
    fold: 'Fold these branches',
    drill: 'Drill',
    addMore: 'Add moves',
    remove: 'Remove from here',
    removing: (move: string, following: number) => ({
      title: `Remove ${move}?`,
      text:
        following === 0
          ? 'It leaves your repertoire.'
          : `So ${following === 1 ? 'does the move' : `do the ${following} moves`} after it, unless another line leads there.`,
      yes: 'Remove',
    }),

    toMove: 'Your move',
    playYours: 'Play your repertoire’s move.',
    practiceOnly: 'Nothing is due, but you can practise all the same.',
    right: 'Right',
    wrong: 'Not your repertoire’s move',
    expected: (moves: string) => `Play ${moves}. This position will come back soon.`,
    or: ' or ',
    play: (move: string) => `Play ${move}`,
    lineEnded: 'End of the line',
    stillDue: (number: number) => `${count(number, 'position')} still due.`,
    allDone: 'Nothing more is due',
    comeBack: 'Each position will come back when its time comes.',
    gapsMet: (number: number) =>
      ` You have no line against ${number} common ${number === 1 ? 'reply' : 'replies'}.`,
    gaps: (number: number) => `Gaps (${number})`,
    gapsTitle: 'Common replies that you have no line against',
    share: (percent: number) => `${percent}% of games`,
    nextLine: 'Next line',
    anotherLine: 'Another line',
    drillOn: 'Drill anyway',

    short: 'Repertoire',
    ofSide: {
      first: 'Your repertoire as first player:',
      second: 'Your repertoire as second player:',
    },
    causes: {
      own_move: (moves: string) => `your side left it, where it has ${moves}.`,
      reply: (moves: string) => `the opponent left it, where you were ready for ${moves}.`,
      lines_ended: () => 'the game followed it until your lines ran out.',
      game_ended: () => 'the game followed it to the last move.',
    },
    showWhere: 'Show where',
  },
  zh: {
    title: '我的布局',
    help: '记下自己要走的布局，隔一段时间练一遍，越熟隔得越久。',
    open: '打开我的布局',
    repertoires: '各方的布局',
    positions: (number) => `${number} 个局面`,
    due: (number) => `${number} 个待复习`,
    noLines: '还没有布局',
    howToAdd:
      '在分析棋盘上走出一路变化，或在棋谱里走到某一步，再点“加入我的布局”。这个按钮在“开局库”和棋谱的菜单里。',
    toBoard: '分析棋盘',

    add: '加入我的布局',
    whichSide: '从开局到当前局面的着法都会加入。你执哪一方？',
    as: (colour) => `我执${colour}`,
    added: (name) => `已加入我的布局：${name}。`,
    done: '完成',

    lines: '变化',
    start: '初始局面',
    yourMove: '己方着法',
    reply: '对方应着',
    isDue: '待复习',
    transposes: '与另一路变化殊途同归',
    unfold: (moves) => `还有 ${moves} 步`,
    fold: '收起这些分支',
    drill: '练习',
    addMore: '添加变化',
    remove: '从这步删除',
    removing: (move, following) => ({
      title: `删除 ${move}？`,
      text:
        following === 0
          ? '这一步将从你的布局中删除。'
          : `后面的 ${following} 步也一并删除，别的变化能走到的除外。`,
      yes: '删除',
    }),

    toMove: '轮到你走',
    playYours: '请走出你布局里的着法。',
    practiceOnly: '现在没有待复习的局面，也可以照常练习。',
    right: '走对了',
    wrong: '这不是你布局里的着法',
    expected: (moves) => `请走 ${moves}。这个局面很快会再复习。`,
    or: ' 或 ',
    play: (move) => `走 ${move}`,
    lineEnded: '这路变化走完了',
    stillDue: (number) => `还有 ${number} 个局面待复习。`,
    allDone: '全部复习完了',
    comeBack: '每个局面到时候会再出现。',
    gapsMet: (number) => `有 ${number} 种常见应着你还没有准备。`,
    gaps: (number) => `待补（${number}）`,
    gapsTitle: '还没有准备的常见应着',
    share: (percent) => `占 ${percent}% 的对局`,
    nextLine: '下一路',
    anotherLine: '换一路',
    drillOn: '继续练习',

    short: '布局',
    ofSide: { first: '我的先手布局：', second: '我的后手布局：' },
    causes: {
      own_move: (moves) => `己方先脱谱，谱着是 ${moves}。`,
      reply: (moves) => `对方先脱谱，你准备的是 ${moves}。`,
      lines_ended: () => '双方按谱走完了你准备的变化。',
      game_ended: () => '直到终局都没有脱谱。',
    },
    showWhere: '看局面',
  },
});
