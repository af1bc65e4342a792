// Puts the explorer's answers into words.
import type { Explored, GameKind, Tallies } from '../api/types';
import { GAME } from '../games/games';
import { gameWords } from '../games/words';
import { language } from '../i18n/language.svelte';
import { words as libraryWords } from '../library/words';
import type { Choice } from './choice.svelte';
import { gamesOf, percentsOf } from './tallies';
import { words } from './words';

/** The percentage of engines' games among those that the shipped counts were made from. */
const ENGINES_AMONG_MASTERS: Record<GameKind, number> = { xiangqi: 0, gomoku: 89, othello: 0 };

/** Seven digits and more are shortened, to fit their column. */
export function count(games: number): string {
  const notation = games < 1_000_000 ? 'standard' : 'compact';
  return games.toLocaleString(language.current, { notation });
}

/** What a row's figures and bar show, for a screen reader. */
export function spoken(tallies: Tallies, game: GameKind): string {
  const { won, draw } = libraryWords();
  const names = [won[GAME[game].colours[0]], draw, won[GAME[game].colours[1]]];
  const results = percentsOf(tallies)?.map((percent, place) => `${names[place]} ${percent}%`);
  return [words().gameCount(gamesOf(tallies)), ...(results ?? [words().noResult])].join(', ');
}

function colourOf(game: GameKind, { side }: Choice): string {
  return gameWords().colours[GAME[game].colours[side]];
}

/** Says which games were counted. */
export function caption({ player, engines }: Explored, game: GameKind, choice: Choice): string {
  const w = words();
  if (choice.source === 'masters')
    return w.withEngines(w.masters[game], ENGINES_AMONG_MASTERS[game]);
  if (choice.source === 'library')
    return engines === null ? w.library : w.withEngines(w.library, engines);
  if (!player?.games) return '';
  const games = w.gameCount(player.games);
  return (player.only_latest ? w.latestOf : w.gamesOf)(games, colourOf(game, choice));
}

export function whyEmpty({ player, too_deep }: Explored, game: GameKind, choice: Choice): string {
  const [w, name, colour] = [words(), choice.name.trim(), colourOf(game, choice)];
  if (player?.others.length) return w.whichPlayer;
  if (player?.games === 0) return name ? w.noGamesOf(name, colour) : w.noGamesOfYours(colour);
  if (too_deep) return w.tooDeep;
  return choice.source === 'masters' ? w.noMasters : w.noGames;
}
