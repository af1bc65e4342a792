// The words of a tournament's papers.
import { catalogue } from '../../i18n/language.svelte';

const ENDINGS: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };

function ordinal(rank: number): string {
  return rank + (ENDINGS[new Intl.PluralRules('en', { type: 'ordinal' }).select(rank)] ?? 'th');
}

function inChinese(rank: number): string {
  return '一二三四五六七八九十'[rank - 1] ?? ` ${rank} `;
}

export const words = catalogue({
  en: {
    print: 'Print',
    printed: (when: string) => `Printed ${when}`,
    final: 'Final',
    players: 'Players down to rank',
    teams: 'Teams down to rank',
    notOver: 'The tournament is not over, so the ranks may still change.',
    nobody: 'Choose at least one rank.',
    signature: 'Signature',
    secondGame: 'Game 2, colours changed',
    outcomes: '□ Win  □ Draw  □ Loss',
    discs: '________ discs',
    absent: 'Write “absent” for a player who did not come.',
    arbiter: 'Arbiter',
    certificate: 'Certificate',
    citation: (event: string, game: string) => `competed at ${game} in ${event}, and is awarded`,
    place: (rank: number) => `${ordinal(rank)} place`,
    teamPlace: (rank: number) => `${ordinal(rank)} place among teams`,
    closing: 'With our congratulations',
  },
  zh: {
    print: '打印',
    printed: (when) => `打印于 ${when}`,
    final: '最终',
    players: '个人录取名次',
    teams: '团体录取名次',
    notOver: '比赛还没有结束，名次可能还会变化。',
    nobody: '请至少录取一名。',
    signature: '签名',
    secondGame: '第 2 局（换先）',
    outcomes: '□ 胜   □ 和   □ 负',
    discs: '________ 子',
    absent: '未到场的选手请注明“弃权”。',
    arbiter: '裁判签名',
    certificate: '获奖证书',
    citation: (event, game) => `在${event}中，荣获${game}项目`,
    place: (rank) => `第${inChinese(rank)}名`,
    teamPlace: (rank) => `团体第${inChinese(rank)}名`,
    closing: '特发此证，以资鼓励。',
  },
});
