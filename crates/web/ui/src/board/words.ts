/** What the board says to a screen reader. */

import type { Colour, GameKind } from '../api/types';
import { GAME } from '../games/games';
import { catalogue } from '../i18n/language.svelte';
import { colourOf } from './cells';
import { character } from './xiangqi/characters';

const PIECES: Record<string, string> = {
  k: 'general',
  a: 'advisor',
  b: 'elephant',
  n: 'horse',
  r: 'chariot',
  c: 'cannon',
  p: 'pawn',
};

const COLOURS: Record<Colour, string> = { red: '红', black: '黑', white: '白' };

export const words = catalogue({
  en: {
    keys: 'Arrow keys move the cursor, Enter plays, Escape cancels.',
    comma: ', ',
    empty: 'empty',
    selected: 'selected',
    playable: 'legal move',
    forbidden: 'forbidden',
    offered: 'offered fifth move',
    check: 'in check',
    last: 'last move',
    holds: (game: GameKind, holds: string) => {
      const thing = { xiangqi: PIECES[holds.toLowerCase()], gomoku: 'stone', othello: 'disc' };
      return `${colourOf(game, holds)} ${thing[game]}`;
    },
  },
  zh: {
    keys: '方向键移动光标，回车键走棋，Esc 键取消。',
    comma: '，',
    empty: '空位',
    selected: '已选中',
    playable: '可走',
    forbidden: '禁手',
    offered: '打点',
    check: '被将军',
    last: '上一步',
    holds: (game, holds) =>
      COLOURS[colourOf(game, holds)] +
      (GAME[game].movesPieces ? character(holds, 'simplified') : '子'),
  },
});

export type Remark = 'selected' | 'playable' | 'forbidden' | 'offered' | 'check' | 'last';

/** A square as it is read out, such as "h2, red cannon, selected". */
export function describeSquare(
  game: GameKind,
  square: string,
  holds: string | undefined,
  remarks: Record<Remark, boolean>,
): string {
  const say = words();
  const said = (Object.keys(remarks) as Remark[]).filter((remark) => remarks[remark]);
  const what = holds ? say.holds(game, holds) : say.empty;
  return [square, what, ...said.map((remark) => say[remark])].join(say.comma);
}
