// Lets a page name where the focus belongs, so that it returns there after a dialog or an action.

export const mainFocus = {
  /** Set by the page, for as long as it has such a place. */
  take: null as (() => void) | null,
  /** While the focus is being returned for someone who plays by pointer, and needs no cursor. */
  isQuiet: false,
};

export function returnFocus(): void {
  if (!document.querySelector('[role=dialog]')) mainFocus.take?.();
}
