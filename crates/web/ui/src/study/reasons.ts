// Words a review's grades and its reasons.
import type { Colour, MoveReview, PieceRole, Threat, Why, WinKind } from '../api/types';
import type { Mark } from '../board/advice';
import { THEMES } from '../games/themes';
import { catalogue } from '../i18n/language.svelte';
import { stepText, withSign } from './notation';

export const gradeNames = catalogue({
  en: {
    brilliant: 'Brilliant',
    good: 'Good',
    hopeless: 'Lost anyway',
    inaccuracy: 'Inaccuracy',
    mistake: 'Mistake',
    blunder: 'Blunder',
  },
  zh: {
    brilliant: '妙着',
    good: '好棋',
    hopeless: '败局已定',
    inaccuracy: '软着',
    mistake: '错着',
    blunder: '败着',
  },
});

/** In English, as Red's, and as Black's. */
const PIECES: Record<PieceRole, [string, string, string]> = {
  general: ['the general', '帅', '将'],
  advisor: ['an advisor', '仕', '士'],
  elephant: ['an elephant', '相', '象'],
  horse: ['a horse', '马', '马'],
  chariot: ['a chariot', '车', '车'],
  cannon: ['a cannon', '炮', '炮'],
  pawn: ['a pawn', '兵', '卒'],
};

function piece(role: PieceRole, isRed: boolean): [string, string] {
  return [PIECES[role][0], PIECES[role][isRed ? 1 : 2]];
}

export function markFor({ grade, why }: MoveReview): Mark {
  return why.some(({ kind }) => kind === 'sacrifice' || kind === 'only_move') ? 'brilliant' : grade;
}

/** Where every move loses, the best is not called good. */
export function gradeName(review: MoveReview): string {
  const mark = markFor(review);
  const isHopeless = mark === 'good' && review.why[0]?.kind === 'ignores_threat';
  return gradeNames()[isHopeless ? 'hopeless' : mark];
}

function win({ by, moves }: { by: WinKind; moves: number }): [string, string] {
  if (by === 'mate') return [`mate in ${moves}`, ` ${moves} 步杀`];
  if (by === 'force') return [`a forced win in ${moves}`, ` ${moves} 步必胜`];
  if (moves === 1) return ['five in a row', '连五'];
  return [`a win by fours in ${moves}`, ` ${moves} 步连续冲四胜`];
}

function ignored(threat: Threat, isRed: boolean): [string, string] {
  switch (threat.kind) {
    case 'four':
      return ['Ignores a four.', '没有挡对方的四。'];
    case 'open_three':
      return ['Ignores an open three.', '没有挡对方的活三。'];
    case 'mate':
      return ['Ignores the threat of mate.', '没有应对方的叫杀。'];
    case 'win':
      return [`Ignores the threat of ${win(threat)[0]}.`, `没有防对方的${win(threat)[1]}。`];
    case 'piece': {
      const [en, zh] = piece(threat.piece, isRed);
      return [`Ignores the threat to ${en}.`, `${zh}被捉，没有理会。`];
    }
  }
}

/** In English, then in Chinese. `isRed` is of the mover. */
function sentences(why: Why, isRed: boolean): [string, string] {
  switch (why.kind) {
    case 'ignores_threat':
      return ignored(why.threat, isRed);
    case 'loses_at_once':
      return ['Loses at once under the rules.', '按规则当即判负。'];
    case 'allows_win':
      return [`Allows ${win(why)[0]}.`, `对方可${win(why)[1]}。`];
    case 'misses_win':
      return [`Misses ${win(why)[0]}.`, `错过${win(why)[1]}。`];
    case 'loses_piece': {
      const [lost, won] = [piece(why.piece, isRed), why.in_return && piece(why.in_return, !isRed)];
      if (!won) return [`Loses ${lost[0]}.`, `丢${lost[1]}。`];
      return [`Loses ${lost[0]} for ${won[0]}.`, `丢${lost[1]}，只换回一${won[1]}。`];
    }
    case 'misses_piece': {
      const [en, zh] = piece(why.piece, !isRed);
      return [`Misses winning ${en}.`, `错过得${zh}的机会。`];
    }
    case 'gives_corner':
      return [`Gives up the corner ${why.square}.`, `送出 ${why.square} 角。`];
    case 'misses_corner':
      return [`Passes up the corner ${why.square}.`, `没有占 ${why.square} 角。`];
    case 'loses_discs': {
      const [from, to] = [withSign(why.from), withSign(why.to)];
      return [
        `With perfect play ${from} becomes ${to}.`,
        `双方最佳应对下，子差由 ${from} 变为 ${to}。`,
      ];
    }
    case 'misses_result':
      return why.result === 'draw'
        ? ['The ending could have been held.', '这个残局本可守和。']
        : ['The ending could have been won.', '这个残局本可必胜。'];
    case 'settles_result':
      return why.result === 'draw'
        ? ['With perfect play it is now a draw.', '此后双方最佳应对下是和棋。']
        : ['With perfect play it is now lost.', '此后双方最佳应对下必败。'];
    case 'allows_wipe_out':
      return [`Allows a wipe-out in ${why.moves}.`, `对方 ${why.moves} 步就能吃光你的棋子。`];
    case 'misses_wipe_out':
      return [`Misses a wipe-out in ${why.moves}.`, `错过 ${why.moves} 步吃光对方的机会。`];
    case 'beside_corner':
      return ['Plays beside an empty corner.', '下在空角旁的星位。'];
    case 'gives_moves':
      return [
        `Leaves the opponent ${why.moves} moves instead of ${why.instead_of}.`,
        `让对方有 ${why.moves} 处可下，本可以只留 ${why.instead_of} 处。`,
      ];
    case 'far_from_play':
      return ['Is too far from the play.', '离战场太远。'];
    case 'allows_attack':
      return [
        `Lets the opponent attack with ${stepText(why.with)}.`,
        `对方可走 ${stepText(why.with)} 抢攻。`,
      ];
    case 'misses_attack':
      return [
        `Misses the attack with ${stepText(why.with)}.`,
        `错过 ${stepText(why.with)} 的攻势。`,
      ];
    case 'chances_fall': {
      const reply = why.reply && stepText(why.reply);
      return [
        `Chances fall from ${why.from}% to ${why.to}%${reply ? ` after ${reply}` : ''}.`,
        `${reply ? `对方应以 ${reply}，` : ''}胜率由 ${why.from}% 降到 ${why.to}%。`,
      ];
    }
    case 'allows_theme':
      return [
        `The opponent’s finish: ${THEMES[why.theme][0]}.`,
        `对方的手段：${THEMES[why.theme][1]}。`,
      ];
    case 'misses_theme':
      return [`The idea: ${THEMES[why.theme][0]}.`, `应有的手段：${THEMES[why.theme][1]}。`];
    case 'wins_by':
      return [`The finish: ${THEMES[why.theme][0]}.`, `以${THEMES[why.theme][1]}取胜。`];
    case 'sacrifice': {
      const [en, zh] = piece(why.piece, isRed);
      return [`A sound sacrifice of ${en}.`, `弃${zh}成立。`];
    }
    case 'only_move':
      return ['Every other move is far worse.', '唯一正着，别的着法都差得远。'];
  }
}

const style = catalogue<{ column: 0 | 1; gap: string }>({
  en: { column: 0, gap: ' ' },
  zh: { column: 1, gap: '' },
});

export function reasonsText({ side, why }: { side: Colour; why: Why[] }): string {
  return why.map((it) => sentences(it, side === 'red')[style().column]).join(style().gap);
}
