// What each of the computer's levels is called, and whom it suits.
import { catalogue } from '../i18n/language.svelte';

/** What stands in a level's place for the engine at full strength. */
export const FULL_STRENGTH = 11;

type Level = readonly [name: string, suits: string];

const words = catalogue<{ levels: Level[] }>({
  en: {
    levels: [
      [
        'First steps',
        'For a very first game. It grabs whatever it sees and seldom notices a threat.',
      ],
      [
        'Beginner',
        'For someone who has just learned the rules. It loves to attack, and forgets your reply.',
      ],
      [
        'Improver',
        'For someone with a few dozen games. It takes every gift, and still makes some.',
      ],
      [
        'Casual',
        'For those who play now and then. It looks before it moves, but calculates nothing.',
      ],
      [
        'Regular',
        'For those who play often. It knows the openings and calculates a little, with lapses.',
      ],
      [
        'Club player',
        'For a club’s regulars. It opens soundly and sees short tactics, with the odd lapse.',
      ],
      ['Strong', 'For strong club players. It calculates well, and punishes loose moves.'],
      ['Champion', 'For a club’s best. It gives little away, so you must outplay it.'],
      ['Expert', 'For tournament players. It rarely errs.'],
      ['Master', 'For a hard test. It searches before every move, and never relaxes.'],
      [
        'Full strength',
        'Above the levels: the best that it can find in the time that you give it.',
      ],
    ],
  },
  zh: {
    levels: [
      ['启蒙', '适合第一次下棋。见便宜就占，很少发现威胁。'],
      ['入门', '适合刚学会规则的人。爱进攻，常忘了你会还手。'],
      ['初级', '适合下过几十盘的新手。送的都收，自己也还会送。'],
      ['棋友', '适合偶尔下棋的人。看清了再走，但不往下算。'],
      ['熟手', '适合常下棋的人。懂开局，能算几步，时有漏着。'],
      ['好手', '适合棋社的常客。开局扎实，看得到小战术，偶有漏着。'],
      ['强手', '适合棋社里的强手。算得准，会抓住你的缓着。'],
      ['高手', '适合棋社里的顶尖棋手。很少给机会，要凭实力赢它。'],
      ['擂主', '适合常打比赛的棋手。极少出错。'],
      ['大师', '适合想挑战自己的人。每一步都认真算，从不松懈。'],
      ['全力', '在各级之上：用足你给的时间，走它算得出的最好一步。'],
    ],
  },
});

export function levelWords(level: number): { name: string; suits: string } {
  const [name, suits] = words().levels[level - 1] ?? ['', ''];
  return { name, suits };
}
