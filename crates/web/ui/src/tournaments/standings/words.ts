// The words of standings, tie-breaks and the crosstable.
import { catalogue } from '../../i18n/language.svelte';

export const words = catalogue({
  en: {
    view: 'Standings of',
    views: { players: 'Players', teams: 'Teams', crosstable: 'Crosstable' },
    tieBreaks: {
      buchholz: { name: 'Buchholz', gist: 'The sum of the opponents’ points.' },
      median_buchholz: {
        name: 'Median Buchholz',
        gist: 'The opponents’ points, without the highest and the lowest.',
      },
      sonneborn_berger: {
        name: 'Sonneborn-Berger',
        gist: 'The points of those beaten, and half the points of those drawn with.',
      },
      progressive: {
        name: 'Progressive',
        gist: 'The sum of one’s running totals after each round.',
      },
      wins: { name: 'Wins', gist: 'Games won, by forfeit too.' },
      wins_as_second: { name: 'Wins as second', gist: 'Games played and won as the second mover.' },
      games_as_second: { name: 'Games as second', gist: 'Games played as the second mover.' },
      direct_encounter: {
        name: 'Direct encounter',
        gist: 'Points against those who are tied so far, if they have all met.',
      },
      brightwell: {
        name: 'Brightwell',
        gist: 'For each game, one’s discs and a constant times the opponent’s points.',
      },
      discs: { name: 'Discs', gist: 'One’s discs in all games.' },
    },
    pressHelp: 'Press a figure to see how it was reached.',
    scoring: (win: string, draw: string, loss: string) =>
      `A win scores ${win}, a draw ${draw} and a loss ${loss}.`,
    order: (names: string) => `Ties are broken by, in order: ${names}.`,
    byeScores: 'The odd player’s bye scores as a win.',
    unplayed: {
      zero: 'In opponents’ points a forfeit counts that opponent’s points, and a bye or a missed round counts nothing.',
      own_points:
        'In opponents’ points a forfeit counts that opponent’s points, and a bye or a missed round counts one’s own.',
    },
    forfeitWins: 'A win by forfeit counts among the wins, and a bye does not.',
    unplayedBrightwell: (constant: number) =>
      `Brightwell’s constant is ${constant}. In it a bye, a missed round or a game against someone who withdrew is a 32–32 draw against oneself.`,
    uncountedDiscs: 'A forfeit counts as 64–0, and a win whose discs were not given as 33–31.',
    arenaScoring:
      'A win scores 2 and a draw 1, doubled after two wins running. Only the first of a run of draws scores.',
    knockoutRanks:
      'Ranks follow the round in which a player went out. All who are still in share the first.',
    teamRules: {
      points: (size: number) =>
        `Each team’s best ${size} count, shown with their ranks. Their total points decide, then the sum of their ranks, then the best rank.`,
      ranks: (size: number) =>
        `Each team’s best ${size} count, shown with their ranks. Among teams with as many, the smaller sum of ranks decides, then total points, then the best rank.`,
    },
    rankSum: 'Sum of ranks',
    games: 'Games',
    shortRound: (round: number) => `R${round}`,
    sides: ['a', 'b'] as [string, string],
    bye: 'bye',
    roundsKey:
      'Under each score is the opponent’s number, with “a” for moving first and “b” for moving second. * marks a forfeit.',
    gridKey: 'Each column is the opponent with that number. * marks a forfeit.',
    total: 'Total',
    leftOut: 'left out',
    noOpponent: 'No opponent',
    bases: {
      opponent: 'Opponent’s points',
      supposed: 'Points supposed for an unplayed game',
      running_total: 'Total after the round',
      game: 'A game that counts',
      score: 'Points scored',
      discs: 'Discs',
      supposed_discs: 'Discs supposed, as none were counted',
    },
    winner: 'Winner',
    thirdPlace: 'Third place',
  },
  zh: {
    view: '查看哪种名次',
    views: { players: '个人', teams: '团体', crosstable: '成绩总表' },
    tieBreaks: {
      buchholz: { name: '对手分', gist: '所有对手的积分之和。' },
      median_buchholz: { name: '中间对手分', gist: '去掉最高和最低之后的对手分。' },
      sonneborn_berger: { name: '小分', gist: '所胜对手的积分，加上所和对手积分的一半。' },
      progressive: { name: '累进分', gist: '每轮赛后累计积分的总和。' },
      wins: { name: '胜局', gist: '获胜的局数，含对方弃权。' },
      wins_as_second: { name: '后走胜局', gist: '后走并获胜的局数，不含弃权。' },
      games_as_second: { name: '后走局数', gist: '后走的局数，不含弃权。' },
      direct_encounter: { name: '直胜', gist: '同分者都相遇过时，比较相互之间的得分。' },
      brightwell: { name: 'Brightwell', gist: '每局本人的子数，加上系数乘以对手的积分。' },
      discs: { name: '总子数', gist: '本人各局子数之和。' },
    },
    pressHelp: '点一个数字可以查看算法。',
    scoring: (win, draw, loss) => `胜得 ${win} 分，和得 ${draw} 分，负得 ${loss} 分。`,
    order: (names) => `积分相同时依次比较${names}。`,
    byeScores: '编排轮空按胜局得分。',
    unplayed: {
      zero: '计算对手的积分时，弃权的对局照计该对手的积分，轮空和缺赛的轮次计 0 分。',
      own_points: '计算对手的积分时，弃权的对局照计该对手的积分，轮空和缺赛的轮次按本人的积分计。',
    },
    forfeitWins: '对方弃权计入胜局，轮空不计。',
    unplayedBrightwell: (constant) =>
      `Brightwell 系数为 ${constant}；轮空、缺赛以及对手退赛的对局，按与本人 32–32 战平计。`,
    uncountedDiscs: '弃权按 64–0 计，未填子数的胜局按 33–31 计。',
    arenaScoring: '胜得 2 分，和得 1 分，两连胜之后得分加倍。连续和棋只有第一盘得分。',
    knockoutRanks: '名次按被淘汰的轮次排定，尚未淘汰的选手并列第一。',
    teamRules: {
      points: (size) =>
        `每个单位计成绩最好的 ${size} 人，括号内为个人名次。先比积分和，再比名次和，再比最好名次。`,
      ranks: (size) =>
        `每个单位计成绩最好的 ${size} 人，括号内为个人名次。人数相同时名次和小者在前，再比积分和，再比最好名次。`,
    },
    rankSum: '名次和',
    games: '各局得分',
    shortRound: (round) => `${round}轮`,
    sides: ['先', '后'],
    bye: '轮空',
    roundsKey: '每格上为得分，下为对手序号和本人的先后手。* 表示有弃权。',
    gridKey: '每一列是该序号的对手。* 表示有弃权。',
    total: '合计',
    leftOut: '不计',
    noOpponent: '没有对手',
    bases: {
      opponent: '对手的积分',
      supposed: '未赛对局按规定计的积分',
      running_total: '本轮赛后的累计积分',
      game: '计一局',
      score: '本轮得分',
      discs: '子数',
      supposed_discs: '未数子，按规定计的子数',
    },
    winner: '冠军',
    thirdPlace: '三四名决赛',
  },
});
