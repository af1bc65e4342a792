// The words of profiles and leaderboards.
import { catalogue } from '../i18n/language.svelte';

const games = (count: number, kind = '') => `${count} ${kind}game${count === 1 ? '' : 's'}`;

export const words = catalogue({
  en: {
    roles: { admin: 'Admin', member: 'Member', guest: 'Guest', bot: 'Played by a program' },
    online: 'Online',
    offline: 'Offline',
    approach: 'Challenge or block',
    nobody: 'There is no such person',
    nobodyHelp: 'The account may have been deleted, or the link cut short.',
    unrated: 'No rating yet',
    provisional: 'Provisional',
    toLeaderboard: 'See the leaderboard',
    tally: (wins: number, draws: number, losses: number) =>
      `${wins} won · ${draws} drawn · ${losses} lost`,
    range: (count: number, least: number, most: number) =>
      games(count, 'rated ') + (count > 1 ? ` · lowest ${least} · highest ${most}` : ''),
    graph: (ratings: number[]) => `Rating graph. Lately: ${ratings.join(', ')}`,
    games: 'Games',
    noGames: 'No public game has been finished yet.',
    scores: { win: 'Won', draw: 'Draw', loss: 'Lost' },
    gameCount: (count: number) => games(count),
    noLeaders: 'Nobody has played a rated game of this yet.',
    aboutRatings:
      'Rated games are played between members, who all start at 1500. A question mark means that a rating rests on few recent games.',
  },
  zh: {
    roles: { admin: '管理员', member: '会员', guest: '游客', bot: '由程序下棋' },
    online: '在线',
    offline: '不在线',
    approach: '约战或屏蔽',
    nobody: '没有这个人',
    nobodyHelp: '账号可能已经注销，或者链接不完整。',
    unrated: '暂无等级分',
    provisional: '暂定',
    toLeaderboard: '查看排行榜',
    tally: (wins, draws, losses) => `${wins} 胜 · ${draws} 和 · ${losses} 负`,
    range: (count, least, most) =>
      `${count} 盘等级分赛${count > 1 ? ` · 最低 ${least} · 最高 ${most}` : ''}`,
    graph: (ratings) => `等级分走势。最近：${ratings.join('、')}`,
    games: '对局记录',
    noGames: '还没有下完的公开对局。',
    scores: { win: '胜', draw: '和', loss: '负' },
    gameCount: (count) => `${count} 盘`,
    noLeaders: '还没有人下过这种棋的等级分赛。',
    aboutRatings:
      '等级分赛在会员之间进行，每人从 1500 分起步。带问号的等级分近期对局还少，仅供参考。',
  },
});
