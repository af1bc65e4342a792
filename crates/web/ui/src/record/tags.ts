// A record's tags: which are offered for editing, and what they are called.
import type { RecordView } from '../api/types';
import { endings } from '../games/endings';
import { GAME } from '../games/games';
import { handicapsOf } from '../games/handicaps';
import { handicapName } from '../games/naming';
import { gameWords } from '../games/words';
import { catalogue } from '../i18n/language.svelte';
import { timeLeft } from '../table/clocks';

/** By the name in PGN: English, then Chinese. They are listed in this order. */
const NAMES = new Map<string, [string, string]>([
  ['Title', ['Name', '名称']],
  ['Red', ['Red', '红方']],
  ['Black', ['Black', '黑方']],
  ['White', ['White', '白方']],
  ['Event', ['Event', '赛事']],
  ['Date', ['Date', '日期']],
  ['Site', ['Place', '地点']],
  ['Round', ['Round', '轮次']],
  ['Result', ['Result', '结果']],
  ['Score', ['Score', '比分']],
  ['Termination', ['Ending', '结束方式']],
  ['RedTeam', ['Red’s team', '红方单位']],
  ['BlackTeam', ['Black’s team', '黑方单位']],
  ['WhiteTeam', ['White’s team', '白方单位']],
  ['RedElo', ['Red’s rating', '红方等级分']],
  ['BlackElo', ['Black’s rating', '黑方等级分']],
  ['WhiteElo', ['White’s rating', '白方等级分']],
  ['RedTime', ['Red’s time', '红方用时']],
  ['BlackTime', ['Black’s time', '黑方用时']],
  ['TimeControl', ['Clock', '用时规则']],
  ['EarlierPlies', ['Plies taken over', '沿用步数']],
  ['MoveTime', ['Seconds a move', '步时（秒）']],
  ['ClocksLeft', ['Clocks when saved', '保存时的棋钟']],
  ['Opening', ['Opening', '开局']],
  ['Variation', ['Variation', '变例']],
  ['OpeningRule', ['Opening rule', '开局规则']],
  ['Swap', ['Swap', '交换']],
  ['FifthCount', ['Fifth moves', '打点数']],
  ['Alternatives', ['Offered', '打点']],
  ['Handicap', ['Handicap', '让子']],
  ['FreeMoves', ['Free moves', '让先']],
  ['Category', ['Category', '分类']],
  ['Group', ['Group', '组别']],
  ['Board', ['Board', '台次']],
  ['Annotator', ['Annotator', '解说']],
  ['Author', ['Entered by', '录入']],
  ['Source', ['Source', '来源']],
]);

const IN_HEADING = ['Title', 'Red', 'Black', 'White', 'Date', 'Result'];

const column = catalogue<0 | 1>({ en: 0, zh: 1 });

export function tagName(name: string): string {
  return NAMES.get(name)?.[column()] ?? name;
}

/** Each side's game time, out of the seconds that the tag holds. */
function clocksText(text: string): string {
  const seconds = text.split(' ').slice(0, 2).map(Number);
  return seconds.every((left) => left > 0)
    ? seconds.map((it) => timeLeft(it * 1000)).join(' – ')
    : text;
}

/** The club's own games give their ending as a code, and their handicap in English. */
export function tagText({ game, result, tags }: RecordView, name: string): string {
  const text = tags[name] ?? '';
  if (name === 'Termination') {
    const loser = gameWords().colours[GAME[game].colours[result === '1-0' ? 1 : 0]];
    return new Map(Object.entries(endings()(loser))).get(text) ?? text;
  }
  if (name === 'ClocksLeft') return clocksText(text);
  const given = name === 'Handicap' && / gives (?:a |the )?(.+)$/.exec(text)?.[1];
  const handicap = handicapsOf(game).find((it) => it.replace('_', ' ') === given);
  return handicap ? handicapName(game, handicap, []) : text;
}

/** The tags that the record's heading does not show already. */
export function otherTags({ tags }: RecordView): string[] {
  const present = Object.keys(tags);
  const ordered = new Set([...NAMES.keys(), ...present]);
  return [...ordered].filter((name) => present.includes(name) && !IN_HEADING.includes(name));
}

const PLAYER_TAGS = { red: 'Red', black: 'Black', white: 'White' };

/** The usual tags, whether or not the record has them, and then its own. The result is no text. */
export function editableTags(record: RecordView): string[] {
  const players = GAME[record.game].colours.map((colour) => PLAYER_TAGS[colour]);
  return [
    ...new Set(['Title', ...players, 'Event', 'Date', 'Site', 'Round', ...otherTags(record)]),
  ];
}
