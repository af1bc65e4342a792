// Opens a search's list, and brings Back to the same pages of it and the same place in them.
import { untrack } from 'svelte';
import { club } from '../api/club.svelte';
import { countRecords, searchRecords } from '../api/records';
import { RecordPages } from './record-pages.svelte';
import { searchPath, searchQuery, type Search } from './search';

/** Kept in the entry of the browser's history, so that it outlives a reload. */
interface ListPlace {
  path: string;
  pages: number;
  scroll: number;
}

/** The list that was last left by a link. Back shows it at once, while it is read afresh. */
let left: { path: string; user: string | undefined; list: RecordPages } | null = null;

function placeIn(search: Search): ListPlace | null {
  const place: ListPlace | undefined = history.state?.list;
  return place?.path === searchPath(search) ? place : null;
}

export function pagesOf(search: Search): RecordPages {
  const isSame = left?.path === searchPath(search) && left.user === untrack(() => club.user?.id);
  if (left && isSame && placeIn(search)) return left.list;
  return new RecordPages({
    async page(after) {
      const nobody = search.scope !== 'club' && !(await club.identify()).user;
      return nobody ? { records: [], next: null } : searchRecords(searchQuery(search, after));
    },
    total: () => countRecords(searchQuery(search, '')),
  });
}

/** To be called before the router follows the click, and scrolls to the top. */
export function keepPlace({ target }: MouseEvent, search: Search, list: RecordPages): void {
  if (!(target instanceof Element && target.closest('a'))) return;
  const place: ListPlace = { path: searchPath(search), pages: list.pages.length, scroll: scrollY };
  history.replaceState({ ...history.state, list: place }, '');
  left = { path: place.path, user: club.user?.id, list };
}

/** Reads the list as far as it was read before, if it was, until the returned function is called. */
export function returnToPlace(search: Search, list: RecordPages): () => void {
  const place = placeIn(search);
  // Another search's place would otherwise be jumped to when that search is typed again.
  if (!place && history.state?.list) history.replaceState({ ...history.state, list: null }, '');
  const letGo = place && holdScroll(place.scroll);
  void list.reload(place?.pages ?? 0);
  return () => {
    letGo?.();
    list.stop();
  };
}

/** Opens the page at `part`, unless Back has brought the person to a place of their own. */
export function startAt(part: HTMLElement, search: Search): (() => void) | undefined {
  return placeIn(search) ? undefined : holdScroll(part.getBoundingClientRect().top + scrollY);
}

const SIGNS_OF_LIFE = ['wheel', 'pointerdown', 'keydown', 'click'];

/** The page grows as its parts arrive, so the place is held until the person takes over. */
function holdScroll(top: number): () => void {
  const growth = new ResizeObserver(() => scrollTo(0, top));
  const letGo = () => {
    growth.disconnect();
    for (const sign of SIGNS_OF_LIFE) removeEventListener(sign, letGo);
  };
  growth.observe(document.body);
  for (const sign of SIGNS_OF_LIFE) addEventListener(sign, letGo, { passive: true });
  return letGo;
}
