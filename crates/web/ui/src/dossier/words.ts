// The words of a player's dossier.
import { catalogue } from '../i18n/language.svelte';

export const words = catalogue({
  en: {
    help: 'What someone opens with and how it has gone for them, from the records that you can find. Each game counts under the last named opening that it reached.',
    as: (colour: string) => `As ${colour}`,
    score: 'Score',
    results: ['Won', 'Drawn', 'Lost'],
    tally: (won: number, drawn: number, lost: number) => `${won} won, ${drawn} drawn, ${lost} lost`,
    study: (opening: string) => `${opening} on the analysis board`,
    noneAs: (colour: string) => `No games as ${colour}.`,
    noGamesOf: (name: string, game: string) => `The library has no ${game} game of ${name}.`,
    noGamesOfYours: (game: string) =>
      `You have no finished ${game} game yet. Type a name to see someone else’s.`,
    onlyLatest: 'Only the latest games are counted.',
  },
  zh: {
    help: '根据你能查到的棋谱，统计一位棋手常用的开局和成绩。每局棋归入它最后走到的有名称的开局。',
    as: (colour) => `执${colour}`,
    score: '得分率',
    results: ['胜', '和', '负'],
    tally: (won, drawn, lost) => `${won} 胜 ${drawn} 和 ${lost} 负`,
    study: (opening) => `在分析棋盘上打开${opening}`,
    noneAs: (colour) => `没有执${colour}的对局。`,
    noGamesOf: (name, game) => `棋谱里没有“${name}”的${game}对局。`,
    noGamesOfYours: (game) => `你还没有下完的${game}对局。输入姓名可以看别人的。`,
    onlyLatest: '只统计了最近的对局。',
  },
});
