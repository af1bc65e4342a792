// Tells apart styles that have the same name.
import type { StyleCard } from '../api/types';
import { personName, styleName } from '../games/naming';
import { catalogue } from '../i18n/language.svelte';

/** Apart from the gallery's words, which the first page does not load. */
const words = catalogue({
  en: {
    yours: 'Yours',
    keptBy: (name: string) => `Kept by ${name}`,
    gameCount: (games: number) => `${games} games`,
    labelled: (name: string, marks: string) => `${name} (${marks})`,
  },
  zh: {
    yours: '我的',
    keptBy: (name) => `${name} 收藏`,
    gameCount: (games) => `${games} 局`,
    labelled: (name, marks) => `${name}（${marks}）`,
  },
});

type Labelled = Pick<StyleCard, 'id' | 'name' | 'latin' | 'games' | 'keeping'>;

const folded = (text: string) => text.normalize('NFKC').toLowerCase().replace(/\s/g, '');

/**
 * A style's name, and if another of `all` has that too, what sets it apart: its keeper, its number of
 * games, or else its place among its twins, the oldest first. The gallery's keep their bare names.
 */
export function styleLabel(style: Labelled, all: Labelled[]): string {
  const w = words();
  const name = styleName(style);
  const keeper = ({ keeping }: Labelled) =>
    keeping && (keeping.yours ? w.yours : w.keptBy(personName(keeping.owner)));
  const namesakes = all.filter((it) => folded(styleName(it)) === folded(name));
  if (namesakes.length < 2 || !style.keeping) return name;
  const keptTogether = namesakes.filter((it) => keeper(it) === keeper(style));
  const twins = keptTogether.filter((it) => it.games === style.games);
  const marks = [
    keeper(style),
    twins.length < keptTogether.length && w.gameCount(style.games),
    twins.length > 1 && `#${twins.length - twins.findIndex(({ id }) => id === style.id)}`,
  ];
  return w.labelled(name, marks.filter(Boolean).join(' · '));
}
