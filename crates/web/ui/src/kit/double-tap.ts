// Makes a double tap count once, on every page. After a tap on a control an unseen shield lies on
// that spot for a moment, and takes the second tap in place of whatever has come to be there.

/** The usual longest gap within a double click. */
const SHIELD_MS = 500;
/** How far from its first tap a finger may land again. */
const REACH_PX = 28;

const CONTROLS = 'button, a, summary, label, .veil';
/** Text is selected by double clicks, and what is marked `data-repeats` is meant to be tapped fast. */
const EXEMPT = 'input:not([type=checkbox], [type=radio]), textarea, select, [data-repeats]';

type Area = Pick<DOMRect, 'left' | 'top' | 'width' | 'height'>;

/** Takes every tap on a part of the window, until none has come for a moment. */
export function shield({ left, top, width, height }: Area): void {
  const element = document.body.appendChild(document.createElement('div'));
  element.className = 'tap-shield';
  for (const [side, px] of Object.entries({ left, top, width, height }))
    element.style.setProperty(side, `${px}px`);

  let timer: ReturnType<typeof setTimeout> | undefined;
  const prolong = () => {
    clearTimeout(timer);
    timer = setTimeout(() => element.remove(), SHIELD_MS);
  };
  element.onpointerdown = element.onclick = prolong;
  // The focus stays where the first tap put it.
  element.onmousedown = (event) => event.preventDefault();
  prolong();
}

function isGuarded(target: EventTarget | null): boolean {
  return target instanceof Element && !!target.closest(CONTROLS) && !target.closest(EXEMPT);
}

export function guardAgainstDoubleTaps(): void {
  const onClick = ({ target, detail, clientX, clientY }: MouseEvent) => {
    // A click that a key made has no place.
    if (detail === 0 || !isGuarded(target)) return;
    const [left, top, size] = [clientX - REACH_PX, clientY - REACH_PX, 2 * REACH_PX];
    shield({ left, top, width: size, height: size });
  };
  const onKey = (event: KeyboardEvent) => {
    if (event.repeat && event.key === 'Enter' && isGuarded(event.target)) event.preventDefault();
  };
  addEventListener('click', onClick, { capture: true });
  addEventListener('keydown', onKey, { capture: true });
}
