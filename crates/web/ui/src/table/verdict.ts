// Words how a game ended, for whoever is looking.
import type { Seat, Snapshot } from '../api/types';
import { endings } from '../games/endings';
import { sideName } from '../games/naming';
import { cellsAfter } from '../games/position';
import { otherSeat, ownSeat } from '../games/seats';
import { themeName } from '../games/themes';
import { catalogue } from '../i18n/language.svelte';

const words = catalogue({
  en: {
    youWin: 'You win',
    wins: (side: string) => `${side} wins`,
    draw: 'A draw',
    void: 'Game void',
    aborted: 'Game aborted',
    noResult: 'It counts for nobody.',
    byArbiter: 'The arbiter ended it. The event’s page has any result.',
    forfeited: (side: string) => `${side} forfeited`,
    bothForfeit: 'Both forfeit',
    nobodyCame: 'Neither player came.',
    emptyToWinner: (count: number): string =>
      count === 1
        ? 'The winner gets the empty square'
        : `The winner gets the ${count} empty squares`,
    emptyShared: (count: number) => `The ${count} empty squares are shared`,
  },
  zh: {
    youWin: '你赢了',
    wins: (side) => `${side}胜`,
    draw: '和棋',
    void: '本局作废',
    aborted: '对局已取消',
    noResult: '不计胜负。',
    byArbiter: '裁判中止了本局，成绩以比赛页面为准。',
    forfeited: (side) => `${side}弃权`,
    bothForfeit: '双方弃权',
    nobodyCame: '双方都没有到场。',
    emptyToWinner: (count) => `${count} 个空格计给胜方`,
    emptyShared: (count) => `${count} 个空格双方平分`,
  },
});

/** Says why a counted score is more than the discs that can be seen. */
function emptySquares(table: Snapshot): string | null {
  const { result, outcome } = table;
  if (outcome?.reason !== 'discs' || !result?.score) return null;
  const count = result.score[0] + result.score[1] - Object.keys(cellsAfter(table)).length;
  if (count <= 0) return null;
  return words()[result.seat === null ? 'emptyShared' : 'emptyToWinner'](count);
}

/** Whether someone at this screen has won. */
export function isOurWin({ result, you }: Snapshot): boolean {
  return result?.kind === 'win' && you.some((seat) => seat === result.seat);
}

export function verdict(table: Snapshot): { title: string; detail: string } | null {
  const w = words();
  const { result, outcome } = table;
  if (!result) return null;
  if (result.kind === 'void' || result.kind === 'aborted') {
    return { title: w[result.kind], detail: table.tournament ? w.byArbiter : w.noResult };
  }

  const winner: Seat | null = result.seat;
  const isForfeit = result.kind === 'forfeit';
  if (isForfeit && winner === null) return { title: w.bothForfeit, detail: w.nobodyCame };
  const loser = winner === null ? '' : sideName(table, otherSeat(winner));
  const reason = isForfeit ? w.forfeited(loser) : outcome && endings()(loser)[outcome.reason];
  const score = result.score && [...result.score].sort((a, b) => b - a).join('–');
  const detail = [reason, result.theme && themeName(result.theme), score, emptySquares(table)]
    .filter(Boolean)
    .join(' · ');
  if (winner === null) return { title: w.draw, detail };
  return { title: winner === ownSeat(table) ? w.youWin : w.wins(sideName(table, winner)), detail };
}
