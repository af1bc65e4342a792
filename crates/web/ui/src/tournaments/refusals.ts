// Words a tournament's refusals. They come with its pages, to keep the first page light.
import { Refusal } from '../api/http';
import { addRefusals, explain, Worded } from '../api/refusals';
import type { TournamentCode } from '../api/types';
import { words } from './words';

/** Each pair is English, then Chinese. */
const CODES: Record<TournamentCode, [string, string]> = {
  no_such_tournament: [
    'There is no such tournament. It may have been deleted, or be for a class’s pupils only.',
    '没有这个比赛。它可能已被删除，或者只对某个班级开放。',
  ],
  no_such_entrant: ['The tournament has no such entrant.', '比赛里没有这位选手。'],
  no_such_board: [
    'That board or game is no longer there, or has not been reached.',
    '没有这一台或这一局，对阵可能刚刚变了。',
  ],
  not_an_arbiter: ['That is for the tournament’s arbiters.', '只有本次比赛的裁判才可以。'],
  not_the_organiser: ['That is for the tournament’s organiser.', '只有比赛的组织者才可以。'],
  organisers_limited: [
    'In this club only an admin creates tournaments.',
    '本棋社只有管理员可以创建比赛。',
  ],
  too_many_tournaments: [
    'You have too many unfinished tournaments. End or delete one first.',
    '你未结束的比赛太多了，请先结束或删除一个。',
  ],
  bad_plan: ['Those settings do not go together.', '这些设置不能同时使用。'],
  needs_clock: [
    'A game that is played online needs a clock.',
    '线上对局必须计时，请先在比赛设置里设定用时。',
  ],
  plan_fixed: [
    'Once a round is published, the rule and the system stay, and it cannot be left out of the count of rounds.',
    '对阵公布后不能再改规则和赛制，轮数也不能少于已公布的轮次。',
  ],
  bad_label: [
    'A name is blank, too long or holds a control character.',
    '名称为空、太长，或含有控制字符。',
  ],
  bad_entrant: ['A rating is from 0 to 9999.', '等级分应在 0 到 9999 之间。'],
  entered_twice: [
    'They are entered already. Give namesakes different teams.',
    '已经报过名了。同名的选手请填写不同的单位。',
  ],
  field_full: [
    'The tournament can take no more entrants, or no more computers.',
    '参赛人数或电脑数量已到上限。',
  ],
  entries_closed: [
    'The draw is made, and has no place for another entrant.',
    '对阵已经排定，不能再加人了。',
  ],
  wrong_code: ['The code is wrong. Ask the organiser for it.', '报名码不对，请向组织者索取。'],
  barred: [
    'An arbiter has withdrawn you, and only an arbiter can undo that.',
    '裁判已为你办理退赛，只有裁判可以恢复。',
  ],
  bad_bye: ['A bye is asked for before its round is published.', '只能为还没公布对阵的轮次请假。'],
  too_few_entrants: ['At least two entrants are needed.', '至少需要两名选手。'],
  round_unfinished: ['The round still has games without a result.', '本轮还有对局没有成绩。'],
  wrong_round: ['The round has just changed. Look again.', '轮次刚刚变了，请看过再操作。'],
  no_pairing: ['No pairing keeps the rules.', '按现有规则排不出对阵。'],
  bad_pairing: [
    'Those boards do not make a round. Pair it again.',
    '这样的对阵不成立，请重新编排。',
  ],
  round_played: [
    'Games of the round have been played. Clear their results first.',
    '本轮已有对局下过了，请先清除它们的成绩。',
  ],
  board_changed: [
    'This board has changed meanwhile: it has another result, or other players. Look at it again.',
    '这一台刚有变动：已有别的成绩，或对阵已改。请再核对一次。',
  ],
  draft_outdated: [
    'Entries or results have just changed. Look at the draft again.',
    '报名或成绩刚有变动，请再核对一次草稿。',
  ],
  later_round: [
    'A later round rests on that result. Take that round back first.',
    '后面的轮次依据了这个成绩，请先撤回那一轮。',
  ],
  bad_discs: [
    'The discs add up to 64 at most, and whoever has more wins.',
    '双方子数合计不能超过 64，且子多的一方获胜。',
  ],
  not_online: [
    'No online game can be played there. Both players need an account.',
    '这一台不能在线上进行，双方都要有账号。',
  ],
  bad_time: ['Add from 1 second to 60 minutes at once.', '每次可以加 1 秒到 60 分钟。'],
  bad_moves: [
    'Those are not the moves of one game of this tournament’s kind.',
    '这不是本次比赛棋种的一盘完整棋谱。',
  ],
  tournament_over: ['The tournament is over.', '比赛已经结束。'],
  cannot_delete: [
    'Only an admin deletes a tournament that has begun, once no game is running.',
    '已经开始的比赛只能由管理员删除，且不能有对局正在进行。',
  ],
};

addRefusals(CODES);

/** Only the server's own message says which setting or move it was. */
const VAGUE = ['bad_plan', 'bad_moves', 'field_full'];

/** Throws `error` again, with its particular cause if its code does not tell that. */
export function withCause(error: unknown): never {
  if (!(error instanceof Refusal) || !VAGUE.includes(error.code)) throw error;
  const [, ply, move] = /ply (\d+): "(.*?)"/.exec(error.message) ?? [];
  if (ply && move) throw new Worded(words().badMove(ply, move));
  throw new Worded(`${explain(error)} (${error.message})`);
}
