// Words an import's problems, which arrive as codes.
import { Refusal } from '../../api/http';
import { explain } from '../../api/refusals';
import type { Illegal, RecordCause, RecordProblem } from '../../api/types';
import { flawText } from '../../editor/flaws';
import { catalogue } from '../../i18n/language.svelte';
import { sizeText, words } from './words';

/** Each pair is English, then Chinese. A `{}` stands for the cause's detail. */
const CAUSES: Record<RecordCause['code'], [string, string]> = {
  not_a_record: ['No game record was found in it.', '里面没有找到棋谱。'],
  empty: ['It is named as a record, but holds no game.', '文件名像棋谱，里面却没有对局。'],
  malformed: ['The record is damaged.', '棋谱已损坏。'],
  truncated: ['The record ends too early.', '棋谱不完整，提前结束了。'],
  unsupported: ['This kind of record is not supported.', '不支持这种棋谱。'],
  other_game: ['It is a record of another game than the one chosen.', '不是所选棋种的棋谱。'],
  bad_position: ['Its start position is unsound. {}', '开始局面有误：{}'],
  unreadable_move: ['It is no move in any known notation.', '看不懂这步棋。'],
  ambiguous_move: [
    'It fits more than one legal move, and no later move tells which.',
    '这个写法不止对应一步棋，从后面的着法也无法判断。',
  ],
  illegal_move: ['The move is illegal. {}', '着法不合规则：{}'],
  out_of_turn: ['It is the other side’s turn.', '这一步应该轮到对方走。'],
  too_large: ['It is too large: the limit is {}.', '太大了，上限是 {}。'],
  unpacks_too_large: ['Unpacked it is too large: the limit is {}.', '解压后太大了，上限是 {}。'],
  nested_too_deep: ['Its zips are nested more than {} deep.', '压缩包嵌套超过了 {} 层。'],
  io: ['It cannot be read ({}).', '读不出来（{}）。'],
  too_many_plies: ['A line is too long: the limit is {} plies.', '着法太长了，一路最多 {} 步。'],
  too_many_moves: [
    'It has too many moves: the limit is {}, with the variations.',
    '着法太多了，连同变着最多 {} 步。',
  ],
  too_many_tags: ['It has too many details: the limit is {}.', '对局信息太多了，最多 {} 项。'],
  text_too_long: [
    'A detail, label or comment is too long: the limit is {} characters.',
    '有一项信息、标记或注释太长了，最多 {} 字。',
  ],
  too_much_text: ['Its text is too long in all: the limit is {}.', '文字总量太大了，上限是 {}。'],
  unclear_line: [
    'Line {} may be moves or commentary. Number its moves, or put it in braces.',
    '分不清第 {} 行是着法还是评注。请给着法标上序号，或把评注放进花括号。',
  ],
  misnumbered: [
    'The move numbers on line {} do not follow from the moves before them.',
    '第 {} 行的序号与前面的着法接不上。',
  ],
  text_only: ['It holds only text, on an empty board.', '棋盘是空的，只有文字。'],
  forfeit: ['The last move forfeits the game, and was dropped. {}', '最后一步违例判负，已略去：{}'],
  variation_cut: ['A variation was cut here. {}', '一路变着在这里截断：{}'],
  text_skipped: ['Text that belongs to no move was skipped.', '与着法无关的文字已略过。'],
  text_as_comment: ['Text among the moves was kept as a comment.', '着法之间的文字已存为注释。'],
  bad_characters: ['Some characters could not be decoded.', '有些字符无法识别。'],
  marks_dropped: [
    'Labels and marks that lie off the board were dropped.',
    '棋盘以外的标记没有保留。',
  ],
  result_corrected: [
    'The stated result contradicts the final position, which was believed.',
    '所记结果与终局不符，已按终局更正。',
  ],
  names_missing: [
    'Players and events have no names. Import WTHOR.JOU and WTHOR.TRN with it.',
    '缺少棋手和赛事名称，请连同 WTHOR.JOU 和 WTHOR.TRN 一起导入。',
  ],
};

const IN_BYTES: RecordCause['code'][] = ['too_large', 'unpacks_too_large', 'too_much_text'];

const column = catalogue<0 | 1>({ en: 0, zh: 1 });

export function causeText(cause: RecordCause): string {
  return CAUSES[cause.code][column()].replace('{}', () => detailOf(cause));
}

function detailOf(cause: RecordCause): string {
  if ('flaw' in cause) return flawText(cause.flaw);
  if ('reason' in cause) return brokenRule(cause.reason);
  if ('line' in cause) return String(cause.line);
  if ('limit' in cause)
    return IN_BYTES.includes(cause.code) ? sizeText(cause.limit) : cause.limit.toLocaleString('en');
  return 'detail' in cause ? cause.detail : '';
}

/** A table words three of the rules to the player who made the move. */
function brokenRule(reason: Illegal | null): string {
  if (reason === 'in_check' || reason === 'not_your_piece' || reason === 'own_piece')
    return words().broken[reason];
  return explain(new Refusal(reason ? 'illegal_move' : 'unreadable_move', '', reason));
}

export function placeText({
  file,
  game,
  ply,
}: Pick<RecordProblem, 'file' | 'game' | 'ply'>): string {
  const w = words();
  return [file || w.pasted, game && w.gameNumber(game), ply && w.ply(ply)]
    .filter(Boolean)
    .join(' · ');
}
