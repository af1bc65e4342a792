// The words that compare a game with an imitated player's own.
import { catalogue } from '../i18n/language.svelte';

export const words = catalogue({
  en: {
    open: 'Compare',
    title: 'Beside the real games',
    signs: { followed: '★', departure: '↗' },
    summary: (name: string, moves: number): string =>
      moves === 0
        ? `None of the imitation’s moves is known from ${name} in the same position.`
        : `${name} really played ${moves === 1 ? 'one' : moves} of the imitation’s moves in the same position.`,
    sources: {
      games: '',
      book: 'This style keeps only its openings, so there are no years or opponents.',
      withheld: 'Its games are not shared, so only its openings are compared.',
      gone: 'The style has been deleted, or is not shared with you, so there is nothing to compare.',
    },
    played: (name: string) => `${name} played this here`,
    often: (games: number, outOf: number) =>
      `${games} of ${outOf === 1 ? '1 game' : `${outOf} games`}`,
    against: (opponent: string) => `v. ${opponent}`,
    left: (name: string) => `Here the game left ${name}’s practice`,
    leftOpenings: (name: string) => `Here the game left ${name}’s known openings`,
    instead: (name: string) => `${name} played`,
    met: 'Opponents played',
    explained: (what: string, details: string) => (details ? `${what}: ${details}.` : `${what}.`),
    commas: ', ',
    semicolons: '; ',
    space: ' ',
  },
  zh: {
    open: '对照',
    title: '对照实战',
    signs: { followed: '谱', departure: '变' },
    summary: (name, moves) =>
      moves === 0
        ? `电脑这局的着法，没有${name}在同样局面下走过的记录。`
        : `电脑这局有 ${moves} 步，是${name}在同样局面下真走过的。`,
    sources: {
      games: '',
      book: '这个棋风只存有开局，所以没有年份和对手。',
      withheld: '它学过的对局不公开，所以只对照开局。',
      gone: '这个棋风已被删除，或没有向你公开，无法对照。',
    },
    played: (name) => `${name}在此走过这步`,
    often: (games, outOf) => `${outOf} 局中有 ${games} 局`,
    against: (opponent) => `对${opponent}`,
    left: (name) => `从这步起离开了${name}的实战`,
    leftOpenings: (name) => `从这步起离开了${name}的常用开局`,
    instead: (name) => `${name}走的是`,
    met: '当年的对手走的是',
    explained: (what, details) => (details ? `${what}：${details}。` : `${what}。`),
    commas: '、',
    semicolons: '；',
    space: '',
  },
});
