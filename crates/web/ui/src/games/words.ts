// The names of games, rules, colours and players, which many pages share.
import { catalogue } from '../i18n/language.svelte';

type ByRule = Record<string, { name: string; gist: string }>;

export const GAME_NAMES = {
  en: { xiangqi: 'Xiangqi', gomoku: 'Gomoku', othello: 'Othello' },
  zh: { xiangqi: '象棋', gomoku: '五子棋', othello: '黑白棋' },
};

export const gameWords = catalogue({
  en: {
    games: GAME_NAMES.en,
    colours: { red: 'Red', black: 'Black', white: 'White' },
    rules: {
      xiangqi: {
        wxf: { name: 'Standard', gist: 'Checkmate wins. Perpetual check or chase loses.' },
        capture: {
          name: 'Take the general',
          gist: 'Check is not enforced: take the general to win.',
        },
      } as ByRule,
      gomoku: {
        freestyle: { name: 'Freestyle', gist: 'Five or more in a row wins.' },
        standard: { name: 'Exactly five', gist: 'Exactly five in a row wins; six do not count.' },
        renju: {
          name: 'Renju',
          gist: 'Five wins. Black may not make a double three, a double four or an overline.',
        },
        caro: { name: 'Caro', gist: 'Exactly five wins, unless both its ends are blocked.' },
      } as ByRule,
      othello: {
        standard: {
          name: 'Standard',
          gist: 'Enclose discs to turn them. Most discs at the end wins.',
        },
      } as ByRule,
    },
    openings: {
      free: { name: 'Free', gist: 'The first stones may go anywhere.' },
      centre: { name: 'Centre first', gist: 'Black opens in the centre, and White beside it.' },
      swap2: {
        name: 'Swap2',
        gist: 'One player sets three stones; the other picks a colour or adds two.',
      },
      rif: {
        name: 'RIF',
        gist: 'Three stones and a swap. Black offers two fifth moves, and White keeps one.',
      },
      yamaguchi: {
        name: 'Yamaguchi',
        gist: 'Three stones, a number and a swap. Black offers that many fifth moves, and White keeps one.',
      },
      soosorv8: {
        name: 'Soosorv-8',
        gist: 'Three stones and a swap; then the fourth, a number of fifth moves up to 8, and a swap.',
      },
      taraguchi10: {
        name: 'Taraguchi-10',
        gist: 'A swap after each of the first five stones, or else ten fifth moves for White to pick from.',
      },
      balanced: {
        name: 'Random opening',
        gist: 'The game starts eight moves in, from a level position drawn at random.',
      },
    },
    fouls: {
      refuse: { name: 'Fouls refused', gist: 'Black cannot play a forbidden point.' },
      lose: { name: 'Fouls lose', gist: 'A stone on a forbidden point loses at once.' },
      claim: { name: 'Fouls claimed', gist: 'A foul loses if White claims it before playing on.' },
    },
    rated: 'Rated',
    casual: 'Casual',
    private: 'Private',
    tableNumber: (number: number) => `Table ${number}`,
    tournamentBoard: (round: number, board: number) => `Round ${round}, board ${board}`,
    yourSide: (side: string) => `Your side: ${side}`,
    noAids: 'No aids',
    noClock: 'No clock',
    minutes: (count: number) => `${count} min`,
    seconds: (count: number) => `${count} s`,
    gameTime: (time: string) => time,
    moveTime: (time: string) => `${time} a move`,
    increment: (time: string) => `+${time}`,
    onDevice: 'On this device',
    guest: (number: string) => `Guest ${number}`,
    deleted: 'Deleted account',
    hiddenPupil: 'A pupil',
    bot: (name: string) => `BOT ${name}`,
    peer: 'Direct opponent',
    peerAbsences: {
      silent: {
        title: 'The other computer is not answering',
        detail: 'The game goes on when it is back.',
      },
      started_anew: {
        title: 'The other side has started a new game',
        detail: 'Disconnect, and press Start to play it.',
      },
    },
    toConnection: 'Connection',
    engine: 'Engine',
    engineFaults: {
      engine_crashed: 'The engine crashed',
      engine_hung: 'The engine hung',
      engine_illegal_move: 'The engine moved illegally',
      engine_refused: 'The engine can’t play this',
      engine_removed: 'The engine was removed',
    },
    computer: (level: number) => `Computer · level ${level}`,
    computerAtFullStrength: 'Computer · full strength',
    secondsAMove: (seconds: number) => `${seconds} s a move`,
    adaptive: (level: number) => `Adaptive · level ${level}`,
    level: (level: number) => `level ${level}`,
    imitation: 'Imitation',
    imitationOf: (name: string) => `${name} (imitation)`,
    openSeat: 'Open seat',
    seats: ['First player', 'Second player'] as [string, string],
    moveCount: (count: number): string => (count === 1 ? '1 move' : `${count} moves`),
  },
  zh: {
    games: GAME_NAMES.zh,
    colours: { red: '红方', black: '黑方', white: '白方' },
    rules: {
      xiangqi: {
        wxf: { name: '标准规则', gist: '将死或困毙对方获胜。长将、长捉判负。' },
        capture: { name: '吃将规则', gist: '被将军可以不应，吃掉对方将帅获胜。' },
      },
      gomoku: {
        freestyle: { name: '无禁手', gist: '五子或更多连成一线获胜。' },
        standard: { name: '正五连', gist: '恰好五子连成一线获胜，长连不算。' },
        renju: { name: '连珠', gist: '五连获胜。黑方有三三、四四、长连禁手。' },
        caro: { name: 'Caro', gist: '恰好五连获胜，两端都被堵住的不算。' },
      },
      othello: { standard: { name: '标准规则', gist: '夹住对方棋子即可翻转，终局子多者胜。' } },
    },
    openings: {
      free: { name: '自由开局', gist: '开局落子不受限制。' },
      centre: { name: '天元开局', gist: '黑方第一手下在天元，白方紧挨着应一手。' },
      swap2: { name: 'Swap2', gist: '一方先摆三子，另一方选择执黑、执白，或再摆两子。' },
      rif: { name: '五手两打', gist: '三手可交换；黑方第五手摆两个打点，由白方留下一个。' },
      yamaguchi: {
        name: '五手N打',
        gist: '山口规则，即三手交换五手N打：开局方摆三子并指定打点数，对方可以交换。',
      },
      soosorv8: {
        name: '索索夫-8',
        gist: '三手可交换；白方下第四手并指定打点数（至多 8 个），对方可再交换。',
      },
      taraguchi10: {
        name: '塔拉山口-10',
        gist: '前五手每手之后都可交换；黑方也可以在第五手摆十个打点。',
      },
      balanced: { name: '随机开局', gist: '随机抽取一个已走八手的均势局面，由此开始对局。' },
    },
    fouls: {
      refuse: { name: '禁手不可下', gist: '黑方不能在禁手点落子。' },
      lose: { name: '禁手即判负', gist: '黑方下出禁手，立即判负。' },
      claim: { name: '禁手须指出', gist: '白方在应手之前指出禁手即获胜，否则禁手失效。' },
    },
    rated: '等级分赛',
    casual: '友谊赛',
    private: '私密',
    tableNumber: (number) => `第 ${number} 桌`,
    tournamentBoard: (round, board) => `第 ${round} 轮 第 ${board} 台`,
    yourSide: (side) => `你是${side}`,
    noAids: '无提示',
    noClock: '不计时',
    minutes: (count) => `${count} 分`,
    seconds: (count) => `${count} 秒`,
    gameTime: (time) => `局时 ${time}`,
    moveTime: (time) => `步时 ${time}`,
    increment: (time) => `每步加 ${time}`,
    onDevice: '本机对局',
    guest: (number) => `棋友 ${number}`,
    deleted: '已注销',
    hiddenPupil: '某学生',
    bot: (name) => `机器人 ${name}`,
    peer: '直连对手',
    peerAbsences: {
      silent: { title: '对方电脑没有回应', detail: '对方恢复连接后接着下。' },
      started_anew: { title: '对方已经另开新局', detail: '请先断开，再按“开始”。' },
    },
    toConnection: '查看连接',
    engine: '引擎',
    engineFaults: {
      engine_crashed: '引擎意外退出',
      engine_hung: '引擎没有响应',
      engine_illegal_move: '引擎着法不合规则',
      engine_refused: '引擎不支持本局设置',
      engine_removed: '引擎已被移除',
    },
    computer: (level) => `电脑 · ${level} 级`,
    computerAtFullStrength: '电脑 · 全力',
    secondsAMove: (seconds) => `每步 ${seconds} 秒`,
    adaptive: (level) => `陪练 · ${level} 级`,
    level: (level) => `${level} 级`,
    imitation: '模仿',
    imitationOf: (name) => `${name}（模仿）`,
    openSeat: '虚位以待',
    seats: ['先手方', '后手方'],
    moveCount: (count) => `${count} 步`,
  },
});
