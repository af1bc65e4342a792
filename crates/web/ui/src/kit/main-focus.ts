// Lets a page name where the focus belongs, so that it returns there after a dialog or an action.

export const mainFocus = {
  /** Set by the page, for as long as it has such a place. */
  take: null as (() => void) | null,
  /** Whether the person last used a pointer there, and so needs no cursor when the focus returns. */
  isQuiet: false,
};

export function returnFocus(): void {
  if (!document.querySelector('[role=dialog]')) mainFocus.take?.();
}
