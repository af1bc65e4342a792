// Words the server's refusals, which arrive as codes.
import { catalogue } from '../i18n/language.svelte';
import { Refusal, type RefusalCode } from './http';
import type { Illegal, TournamentCode } from './types';

export type ClassCode = Extract<
  RefusalCode,
  | 'teachers_only'
  | 'class_archived'
  | 'class_full'
  | 'last_teacher'
  | 'wrong_class_code'
  | 'own_password_first'
  | 'not_managed'
  | 'no_such_homework'
  | 'board_changed'
  | 'nobody_to_pair'
>;

export type CollectionCode = Extract<RefusalCode, 'no_such_collection' | 'collections_full'>;

export type DeviceCode = Extract<
  RefusalCode,
  'needs_club' | 'not_fetched' | 'no_storage' | `device_${string}`
>;

export type PuzzleCode = Extract<
  Exclude<RefusalCode, 'closed_for_lesson'>,
  `${string}${'puzzle' | 'lesson' | 'problems'}${string}`
>;

/** Each pair is English, then Chinese. */
const CODES: Record<
  Exclude<RefusalCode, TournamentCode | PuzzleCode | ClassCode | CollectionCode | DeviceCode>,
  [string, string]
> = {
  offline: ['The club is out of reach. Try again.', '连不上棋社，请重试。'],
  bad_request: ['The club could not read the request. Reload the page.', '请求有误，请刷新页面。'],
  too_large: ['That is too long.', '内容太长了。'],
  not_found: ['The club has no such thing.', '没有找到。'],
  method_not_allowed: ['This page is out of date. Reload it.', '页面已过时，请刷新。'],
  unauthorized: [
    'The club does not know you. Allow cookies, then reload.',
    '无法确认身份。请允许 Cookie 后刷新。',
  ],
  login_ended: ['This page’s login has ended.', '这个页面的登录已经失效。'],
  foreign_origin: ['Open the club at its own address.', '请从棋社自己的网址打开。'],
  key_reused: ['That request was already used.', '这个请求已经用过了。'],
  no_such_table: [
    'There is no such table. The link may be cut short, or be for a class’s pupils only.',
    '没有这一桌。链接可能不完整，或者只对某个班级开放。',
  ],
  bad_address: [
    'That address cannot be used. Check it, and that the two ports differ.',
    '这个地址不能用。请检查地址，并确认两个端口不同。',
  ],
  not_on_several_nodes: [
    'A club that runs on several machines cannot play direct games. Use qishe direct.',
    '在多台机器上运行的棋社不能直连对弈，请改用 qishe direct。',
  ],
  port_in_use: ['Another program has that port. Choose another.', '这个端口已被占用，请换一个。'],
  peer_cannot_answer: ['The other program cannot be asked that.', '对方的程序不支持这个请求。'],
  awaiting_answer: ['Wait for the answer to your takeback.', '请先等对方答复悔棋。'],
  bad_rule: ['This game has no such rule.', '这种棋没有这个规则。'],
  bad_position: ['No game can start from that position.', '这个局面无法开局。'],
  bad_terms: ['Those options do not go together.', '这些选项不能同时使用。'],
  too_many_tables: [
    'You have too many unfinished games. End one first.',
    '未下完的棋太多了，请先结束一盘。',
  ],
  bad_name: ['A name has 1 to 24 visible characters.', '名字要有 1 到 24 个可见的字。'],
  name_taken: ['That name, or one like it, is taken.', '这个名字或相近的名字已经有人用了。'],
  bad_password: ['A password has at least 6 characters.', '密码至少要 6 位。'],
  wrong_password: ['The name or the password is wrong.', '名字或密码不对。'],
  too_many_logins: [
    'Too many wrong passwords. Try again in five minutes.',
    '密码错了太多次，请五分钟后再试。',
  ],
  missing_scope: ['This token is not allowed to do that.', '这个令牌没有这项权限。'],
  cannot_be_bot: [
    'Only a new account can become a bot: one that has never played, and is no admin or pupil.',
    '只有没下过棋的新账号才能改为机器人，管理员和学生的账号不行。',
  ],
  not_for_bots: [
    'A bot plays only those who ask for it. Send a challenge instead.',
    '机器人只能和愿意跟它下的人对局，请改为约战。',
  ],
  no_such_challenge: ['That challenge is no longer waiting.', '这个约战已经不在了。'],
  too_many_tokens: ['You have too many tokens. Revoke one first.', '令牌太多了，请先撤销一个。'],
  no_such_person: ['There is no such person.', '没有这个人。'],
  members_only: ['That is for registered members.', '注册以后才可以。'],
  admin_only: ['That is for the club’s admin.', '只有管理员才可以。'],
  bad_admin_code: ['This link has been used or replaced.', '这个链接已经用过或已失效。'],
  only_admin: [
    'You are the only admin. Read the warning, and try again.',
    '你是唯一的管理员。请看清提示后再试。',
  ],
  closed_to_guests: ['The club is closed to guests. Log in.', '棋社不对游客开放，请登录。'],
  closed_to_new_members: ['The club takes no new members.', '棋社暂不接受注册。'],
  banned: ['You are banned from this club.', '你已被棋社封禁。'],
  kicked: ['You have been sent out for a few minutes.', '你已被请出棋社，几分钟后可以回来。'],
  muted: ['You have been muted.', '你已被禁言。'],
  blocked: ['One of you has blocked the other.', '你们之间有一方屏蔽了对方。'],
  outside_class: [
    'Pupils play and talk only with their class and the admins.',
    '学生只能和同班同学、管理员下棋和聊天。',
  ],
  not_a_teacher: [
    'That is no teacher. An admin can make one of a member who is no pupil.',
    '这不是老师。管理员可以把不是学生的会员设为老师。',
  ],
  cannot_be_pupil: [
    'A teacher, an admin or a bot cannot join a class as a pupil.',
    '老师、管理员和机器人不能作为学生加入班级。',
  ],
  closed_for_lesson: [
    'Your teacher has closed this during the lesson.',
    '正在上课，老师暂时关闭了这项功能。',
  ],
  set_as_homework: [
    'This is a class’s homework. Log in to go on.',
    '这是班级作业里的题，请登录后再看。',
  ],
  homework_first: [
    'This could give away your homework. Finish that first.',
    '这可能泄露作业的答案，请先完成作业。',
  ],
  no_such_class: ['There is no such class, or you are not in it.', '没有这个班，或者你不在班里。'],
  chat_off: ['The admin has turned this chat off.', '管理员关闭了这里的聊天。'],
  bad_text: ['Write something first.', '请先写点内容。'],
  too_long: ['That is too long.', '内容太长了。'],
  too_fast: ['That was too quick. Wait a moment.', '太快了，请稍等一下。'],
  table_taken: ['Someone has just taken that table.', '这一桌刚刚有人坐了。'],
  already_challenged: ['Your last challenge is still waiting.', '上一次约战还在等对方回应。'],
  no_such_record: [
    'There is no such record. It may have been deleted.',
    '没有这份棋谱，可能已被删除。',
  ],
  no_such_move: ['The record has no such move.', '棋谱里没有这一着。'],
  not_your_record: [
    'Only its owner changes a record. Make a copy.',
    '只有主人能改，请先另存一份。',
  ],
  stale_record: ['The record was changed elsewhere. Try again.', '棋谱已在别处改动，请重试。'],
  bad_material: [
    'Write the material as in RN v RAABB.',
    '看不懂这个子力，请照“车马对车士象全”来写。',
  ],
  repertoire_full: [
    'The line is too long, or your repertoire is full.',
    '这路变化太长，或者你的布局已达上限。',
  ],
  not_from_the_start: [
    'A line needs at least one move, from the usual start.',
    '变化要从初始局面走起，至少走一步。',
  ],
  record_full: [
    'The record cannot hold more: it is at a limit on its moves, details or text.',
    '这份棋谱的着法、对局信息或文字已到上限，不能再添加了。',
  ],
  bad_date: ['The calendar has no such date.', '没有这个日期。'],
  bad_format: ['That format cannot hold this record.', '这种格式存不下这份棋谱。'],
  no_space: [
    'The club has no space left for that. Registering may help, or ask its admin.',
    '棋社的存储空间不够了。游客可以先注册，或者请管理员清理。',
  ],
  over_quota: [
    'Your room in the library is full. Delete some records, and empty the bin.',
    '你的棋谱空间已满，请先删除一些，并清空回收站。',
  ],
  import_running: ['Your last import is still running.', '上一次导入还没结束。'],
  no_such_import: ['The import was interrupted. Send the files again.', '导入中断了，请重新上传。'],
  still_playing: [
    'You are playing someone at this game. Analysis waits until that is over.',
    '你还有一盘与人对弈的棋没下完，下完才能分析。',
  ],
  no_hint: [
    'A hint is for your own move against the computer.',
    '只有人机对弈轮到你走时才有提示。',
  ],
  not_reviewed: ['Review the game first.', '请先复盘。'],
  no_such_mistake: ['Your list has no such mistake.', '错题本里没有这道题。'],
  engine_failed: [
    'The engine failed. Try again, or choose another.',
    '引擎出错了。请重试，或换一个引擎。',
  ],
  no_such_style: [
    'That style has been deleted, or is no longer shared.',
    '这个棋风已被删除，或者不再公开。',
  ],
  not_your_style: ['That style is not yours.', '这个棋风不是你的。'],
  bad_style: [
    'That is not a style file, or it is damaged. A style’s file ends in .qstyle.',
    '这不是棋风文件，或者文件已损坏。棋风文件的后缀是 .qstyle。',
  ],
  newer_style: [
    'A newer version of Qishe made that style. The club has to be updated first.',
    '这个棋风由更新版本的棋社生成，请先升级棋社。',
  ],
  too_many_styles: [
    'You have too many styles. Delete one first.',
    '你的棋风太多了，请先删除一个。',
  ],
  no_consent: [
    'That person has not agreed to others learning from their games. They can, on their account page.',
    '这位棋友还没有同意别人学习自己的对局。对方可以在账号页打开。',
  ],
  no_games: ['Those files hold no games that can be read.', '这些文件里没有读得出的棋谱。'],
  still_learning: [
    'The club is still working on your last request. Try again in a moment.',
    '上一个请求还在处理，请稍后再试。',
  ],
  not_the_director: ['That is for whoever opened this table.', '只有开桌的人才可以。'],
  bad_pace: ['That is too slow.', '这个速度太慢了。'],
  busy: ['The club is busy. Try again shortly.', '棋社正忙，请稍后再试。'],
  unavailable: [
    'The club cannot save just now. Try again shortly.',
    '棋社暂时无法保存，请稍后再试。',
  ],
  not_your_seat: ['That seat is not yours.', '这不是你的座位。'],
  seat_taken: ['Someone has taken the seat.', '座位已经有人了。'],
  seat_reserved: ['That seat is kept for someone else.', '这个座位是留给别人的。'],
  already_seated: ['You already sit at this table.', '你已经入座了。'],
  not_started: ['The game has not begun.', '对局还没开始。'],
  already_started: ['The game has already begun.', '对局已经开始了。'],
  paused: ['The game is paused.', '对局已暂停。'],
  not_paused: ['The game is not paused.', '对局没有暂停。'],
  game_over: ['The game is over.', '对局已经结束。'],
  not_over: ['The game is not over.', '对局还没结束。'],
  not_your_turn: ['It is not your turn.', '还没轮到你。'],
  stale_step: ['The position has just changed.', '局面刚刚变了。'],
  wrong_phase: ['The opening asks for something else.', '请先按开局规则进行。'],
  bad_count: ['The opening does not allow that number.', '开局规则不允许这个打点数。'],
  unreadable_move: ['That cannot be read as a move.', '看不懂这步棋。'],
  ambiguous_move: ['That could mean more than one move.', '这个写法不止对应一步棋。'],
  illegal_move: ['That move is not allowed.', '不能这样走。'],
  nothing_to_take_back: ['You have no move to take back.', '没有可悔的棋。'],
  no_takebacks: ['There are no takebacks in a rated game.', '等级分赛不能悔棋。'],
  offer_pending: ['Answer the offer first.', '请先回应对方的请求。'],
  too_many_offers: ['You have already asked.', '已经问过对方了。'],
  no_offer: ['That offer no longer stands.', '这个请求已经失效。'],
  too_late_to_abort: ['Both have moved: too late to abort.', '双方都已走棋，不能取消。'],
  no_foul: ['The last move was no foul.', '上一手不是禁手。'],
  too_early: ['It is too early for that.', '时间还没到。'],
  for_the_arbiter: ['In a tournament that is for the arbiter.', '比赛中这要由裁判决定。'],
  damaged_table: ['The stored game cannot be read.', '这盘棋的记录读不出来。'],
};

const REASONS: Record<Illegal, [string, string]> = {
  off_board: ['That is off the board.', '不在棋盘上。'],
  occupied: ['That point is taken.', '这里已经有子了。'],
  cannot_pass: ['You cannot pass here.', '现在不能停着。'],
  no_piece: ['There is no such piece.', '没有这个棋子。'],
  not_your_piece: ['That piece is your opponent’s.', '这是对方的棋子。'],
  own_piece: ['You cannot take your own piece.', '不能吃自己的棋子。'],
  wrong_way: ['That piece does not move that way.', '这个棋子不能这样走。'],
  path_blocked: ['A piece stands in the way.', '中间有子挡着。'],
  horse_leg: ['The horse’s leg is blocked.', '蹩马腿。'],
  elephant_eye: ['The elephant’s eye is blocked.', '塞象眼。'],
  elephant_river: ['An elephant cannot cross the river.', '象不能过河。'],
  leaves_palace: ['That piece stays in the palace.', '不能走出九宫。'],
  cannon_screen: ['A cannon takes over exactly one piece.', '炮要隔一个子才能吃。'],
  pawn_direction: [
    'Pawns go forward, and sideways past the river.',
    '兵卒不能后退，过河才能横走。',
  ],
  facing_generals: ['The generals would face each other.', '将帅照面。'],
  in_check: ['Your general would be in check.', '这样走会被将军。'],
  double_three: ['A double three is forbidden to Black.', '三三禁手。'],
  double_four: ['A double four is forbidden to Black.', '四四禁手。'],
  overline: ['An overline is forbidden to Black.', '长连禁手。'],
  no_flips: ['A disc there turns nothing over.', '下在这里翻不了子。'],
  outside_opening: ['The opening does not allow that point.', '开局规则不允许下在这里。'],
  already_offered: ['That point is already on offer.', '这个点已经是打点了。'],
  symmetric_offer: ['That is symmetric to a move already on offer.', '这个点与已有的打点对称。'],
  not_offered: ['Pick one of the lettered stones.', '请从标有字母的打点中选一个。'],
  free_move_captures: ['A free move cannot capture.', '连走时不能吃子。'],
  free_move_crosses: ['A free move cannot cross the river.', '连走时不能过河。'],
  free_move_repeats: ['That piece has had its free move.', '连走时一个子只能走一次。'],
};

const UNEXPECTED: [string, string] = ['Something went wrong. Try again.', '出了点问题，请重试。'];

const column = catalogue<0 | 1>({ en: 0, zh: 1 });

const codes: Partial<Record<RefusalCode, [string, string]>> = CODES;

/** For the codes that only some pages meet, which bring their words with them. */
export function addRefusals(more: typeof codes): void {
  Object.assign(codes, more);
}

/** A refusal that the page has put into words itself. */
export class Worded extends Error {}

/** A sentence on `error`. A code that is newer than this page gets the server's own message. */
export function explain(error: unknown): string {
  if (error instanceof Worded) return error.message;
  if (!(error instanceof Refusal)) return UNEXPECTED[column()];
  const pair = (error.reason && REASONS[error.reason]) ?? codes[error.code];
  return pair?.[column()] ?? error.message;
}
