// Brings the reader to the section that an address names, and Back to the line that they left.
import { here, router } from '../shell/router.svelte';

function anchoredHeading(): HTMLElement | undefined {
  const { hash } = here();
  const headings = document.querySelectorAll<HTMLElement>('article [id]');
  return [...headings].find(({ id }) => `#${encodeURIComponent(id)}` === hash);
}

/** The browser cannot do this itself, since the text comes after the page has opened. */
export function goToPlace(): void {
  const top: unknown = history.state?.top;
  if (typeof top === 'number') return scrollTo(0, top);
  const heading = anchoredHeading();
  heading?.scrollIntoView();
  heading?.focus({ preventScroll: true });
}

/** To be called before the router hears of a click. */
export function leavePlace(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  if (!link || link.target || event.metaKey || event.ctrlKey || event.shiftKey) return;
  history.replaceState({ ...history.state, top: scrollY }, '');
  // A pocket's links begin with a `#`.
  const href = link.getAttribute('href')?.replace(/^#/, '') ?? '';
  if (!href.startsWith(`${router.path}#`)) return;
  event.preventDefault();
  router.go(href, { replace: link.href === location.href });
  goToPlace();
}
