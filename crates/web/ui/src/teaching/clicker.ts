// A presenter's clicker, which is a keyboard with two keys.

export type Click = 'forward' | 'back';

const KEYS: Record<string, Click> = {
  PageDown: 'forward',
  ArrowRight: 'forward',
  ' ': 'forward',
  PageUp: 'back',
  ArrowLeft: 'back',
};
/** Whoever presses one of these is working the page by keyboard. */
const NAVIGATING = ['Tab', 'ArrowUp', 'ArrowDown'];
const TYPING = '[role=dialog], input:not([type=radio]), textarea, select';

/**
 * Listens until the returned function is called. A button that was pressed by pointer keeps the
 * focus, but only one that was reached by keyboard keeps Space and the arrows.
 */
export function listenToClicker(onclick: (click: Click) => void): () => void {
  let isNavigating = false;
  const onPointer = () => (isNavigating = false);
  const onKey = (event: KeyboardEvent) => {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    isNavigating ||= NAVIGATING.includes(key);
    const click = KEYS[key];
    if (!click || ctrlKey || metaKey || altKey || !(target instanceof Element)) return;
    const owners = key === ' ' ? 'button, input, [role=application]' : 'input, [role=application]';
    const isOwned = isNavigating && !key.startsWith('Page') && target.closest(owners);
    if (isOwned || target.closest(TYPING)) return;
    event.preventDefault();
    event.stopPropagation();
    // Firefox presses the focused button when Space comes up, whatever was done as it went down.
    if (key === ' ' && target instanceof HTMLElement) target.blur();
    if (!event.repeat) onclick(click);
  };
  addEventListener('pointerdown', onPointer, true);
  addEventListener('keydown', onKey, true);
  return () => {
    removeEventListener('pointerdown', onPointer, true);
    removeEventListener('keydown', onKey, true);
  };
}
