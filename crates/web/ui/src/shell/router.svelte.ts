// Moves between pages without reloading, and lets a page ask before it is left, and has Back close a dialog.
import { IS_POCKET } from '../device/reach.svelte';

/** Calls `leave` if the person does want to go. */
type Guard = (leave: () => void) => void;

/** Each history entry is numbered, so that a refused Back or Forward can be undone exactly. */
function depthNow(): number {
  return history.state?.depth ?? 0;
}

/** The entry that is left gets a state, to tell Back to it from a jump to a new fragment. */
function pushEntry(state: object, address?: string): void {
  if (!history.state) history.replaceState({ depth: 0 }, '');
  history.pushState(state, '', address);
}

/** The address of the page that is open. A pocket has one file for all, and keeps it in the fragment. */
export function here(): Pick<URL, 'pathname' | 'search' | 'hash'> {
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is read once, and never changed
  return IS_POCKET ? new URL(`http://pocket/${location.hash.slice(2)}`) : location;
}

function inBrowser(href: string): string {
  return IS_POCKET && href.startsWith('/') ? `#${href}` : href;
}

/** Safari allows a page only a few changes of address a second. */
const SETTLE_MS = 350;

class Router {
  path = $state(here().pathname);
  query = $state(here().search);
  private depth = depthNow();
  private guard: Guard | null = null;
  /** What closes each open dialog, the uppermost last. */
  private dialogs: (() => void)[] = [];
  /** Whether this entry only repeats the first, so that a dialog could hear of Back. */
  private isSpare = Boolean(history.state?.isSpare);

  /** Goes to `href` without asking. */
  go(href: string, { replace = false } = {}): void {
    this.isSpare &&= replace;
    const { depth, isSpare } = this;
    if (replace) history.replaceState({ depth, isSpare }, '', inBrowser(href));
    else pushEntry({ depth: ++this.depth }, inBrowser(href));
    [this.path, this.query] = [here().pathname, here().search];
    scrollTo(0, 0);
  }

  /** Gives the page that is open a new address, without opening it again. */
  rewrite(href: string): void {
    history.replaceState(history.state, '', inBrowser(href));
    this.query = here().search;
  }

  /** Rewrites the address in a moment, unless the returned function is called first. */
  settleOn(href: string): () => void {
    const timer = setTimeout(() => this.rewrite(href), SETTLE_MS);
    return () => clearTimeout(timer);
  }

  /** Has links and the Back button ask `guard` first, until the returned function is called. */
  guardWith(guard: Guard): () => void {
    this.guard = guard;
    return () => {
      if (this.guard === guard) this.guard = null;
    };
  }

  /** Has the Back button call `close` and stay on the page, until the returned function is called. */
  closeOnBack(close: () => void): () => void {
    // From the first entry Back leaves the club, and no page is told.
    if (depthNow() === 0) {
      [this.depth, this.isSpare] = [1, true];
      pushEntry({ ...history.state, depth: 1, isSpare: true });
    }
    this.dialogs.push(close);
    return () => (this.dialogs = this.dialogs.filter((other) => other !== close));
  }

  /** Calls `go` once the page has agreed to be left. */
  leave(go: () => void): void {
    if (this.guard) this.guard(go);
    else go();
  }

  followLink(event: MouseEvent): void {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    const modified =
      event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!link || modified || event.defaultPrevented || !leadsToAnotherPage(link)) return;
    event.preventDefault();
    const href = inBrowser(link.getAttribute('href') ?? '');
    this.leave(() => this.go(href, { replace: link.href === location.href }));
  }

  followHistory(): void {
    const distance = depthNow() - this.depth;
    const isBack = distance < 0 && history.state !== null;
    const closeDialog = this.dialogs[this.dialogs.length - 1];
    if (closeDialog && isBack) {
      history.go(-distance);
      closeDialog();
    } else if (this.guard && distance !== 0 && here().pathname !== this.path) {
      history.go(-distance);
      this.guard(() => {
        this.guard = null;
        history.go(distance);
      });
    } else {
      if (this.isSpare && isBack) history.back();
      [this.depth, this.isSpare] = [depthNow(), Boolean(history.state?.isSpare)];
      [this.path, this.query] = [here().pathname, here().search];
    }
  }
}

function leadsToAnotherPage(link: HTMLAnchorElement): boolean {
  if (IS_POCKET) return !link.target && /^#?\//.test(link.getAttribute('href') ?? '');
  const served = link.hasAttribute('download') || /^\/(api|app|assets)\//.test(link.pathname);
  const withinPage = link.hash !== '' && link.pathname === here().pathname;
  return link.origin === location.origin && !link.target && !served && !withinPage;
}

export const router = new Router();
