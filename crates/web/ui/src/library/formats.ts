// Names the formats that a record can be written in, and what each may lose.
import type { GameKind, RecordFormat, RecordLoss } from '../api/types';
import { GAME } from '../games/games';
import { catalogue } from '../i18n/language.svelte';

const words = catalogue({
  en: {
    formats: {
      json: 'JSON',
      pgn: 'PGN, Chinese notation',
      'pgn-wxf': 'PGN, WXF notation',
      'pgn-iccs': 'PGN, ICCS coordinates',
      'pgn-algebraic': 'PGN, algebraic notation',
      'pgn-vietnamese': 'PGN, Vietnamese notation',
      xqf: 'XQF',
      dhtmlxq: 'DhtmlXQ',
      sgf: 'SGF',
      psq: 'PSQ',
      ggf: 'GGF',
      moves: 'Move list',
      transcript: 'Transcript',
    },
    whole: 'Holds all of this record.',
    lacks: (losses: string[]) =>
      `Cannot hold ${losses.join(', ').replace(/, ([^,]*)$/, ' or $1')}.`,
    losses: {
      variations: 'variations',
      comments: 'comments',
      tags: 'some details',
      rule: 'the choice of rule',
      start: 'a set-up start (it becomes moves)',
      move_counters: 'the start’s move counters',
      passes: 'passes (it stops at the first)',
      characters: 'some characters',
      marks: 'some marks on the board',
    },
  },
  zh: {
    formats: {
      json: 'JSON',
      pgn: 'PGN（中文记谱）',
      'pgn-wxf': 'PGN（WXF 记谱）',
      'pgn-iccs': 'PGN（ICCS 坐标）',
      'pgn-algebraic': 'PGN（代数记谱）',
      'pgn-vietnamese': 'PGN（越南记谱）',
      xqf: 'XQF（象棋演播室）',
      dhtmlxq: 'DhtmlXQ（东萍）',
      sgf: 'SGF',
      psq: 'PSQ',
      ggf: 'GGF',
      moves: '着法列表',
      transcript: '着法串',
    },
    whole: '完整保留这份棋谱。',
    lacks: (losses) => `无法保留：${losses.join('、')}。`,
    losses: {
      variations: '变着',
      comments: '注释',
      tags: '部分对局信息',
      rule: '所选规则',
      start: '摆好的局面（改写成着法）',
      move_counters: '开始局面的步数计数',
      passes: '停着（到第一次停着为止）',
      characters: '个别字符',
      marks: '棋盘上的部分标记',
    },
  },
});

/** The usual format for many games in one file. */
export const COLLECTION_FORMATS = { xiangqi: 'pgn', gomoku: 'sgf', othello: 'pgn' } as const;

/** Only Xiangqi's PGN comes in several notations. */
export function formatName(format: RecordFormat, game: GameKind): string {
  return format === 'pgn' && !GAME[game].hasNotations ? 'PGN' : words().formats[format];
}

export function lossesText(losses: RecordLoss[]): string {
  const w = words();
  return losses.length > 0 ? w.lacks(losses.map((loss) => w.losses[loss])) : w.whole;
}
