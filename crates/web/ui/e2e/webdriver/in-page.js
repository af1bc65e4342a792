// Functions that are sent to the page and run there, so each stands alone.

/** WebKit tells its driver of no errors. The notes outlive a reload. */
export function noteErrors() {
  if (window.isNotingErrors) return;
  window.isNotingErrors = true;
  const note = (text) => (sessionStorage.errors = `${sessionStorage.errors ?? ''}${text}\n`);
  addEventListener('error', (it) => note(`${it.message} (${it.filename}:${it.lineno})`));
  addEventListener('unhandledrejection', ({ reason }) => note(`${reason} ${reason?.stack}`));
  addEventListener('securitypolicyviolation', (it) =>
    note(`${it.violatedDirective} blocked ${it.blockedURI}`),
  );
  console.error = new Proxy(console.error, {
    apply(print, self, parts) {
      note(parts.join(' '));
      print.apply(self, parts);
    },
  });
}

export function takeErrors() {
  const errors = sessionStorage.errors?.trim().split('\n') ?? [];
  delete sessionStorage.errors;
  return errors;
}

/**
 * The first element that matches `selector` and has the `name`, if one is given, with its middle.
 * Null until it is enabled and at rest, and nothing lies over it.
 */
export async function aim(selector, name) {
  const nameOf = (it) => it.getAttribute('aria-label') ?? (it.labels?.[0] ?? it).textContent;
  const element = [...document.querySelectorAll(selector)].find(
    (it) =>
      (!name || nameOf(it).replace(/\s+/g, ' ').trim() === name) &&
      it.getClientRects().length > 0 &&
      !it.closest('[inert], :disabled, [aria-disabled=true]'),
  );
  if (!element) return null;
  const middle = () => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  };
  const isOnTop = (spot) => element.contains(document.elementFromPoint(...spot));
  if (!isOnTop(middle())) element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  const [x, y] = middle();
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  return String(middle()) === String([x, y]) && isOnTop([x, y]) ? { element, x, y } : null;
}

/** If the page shifts under the next click, nothing else takes it, and `hasMissed` says so. */
export function guardClick(element) {
  window.hasMissed = false;
  const first = { capture: true, once: true };
  const swallow = (event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  const check = (event) => {
    window.hasMissed = !element.contains(event.target);
    if (!window.hasMissed) return;
    swallow(event);
    for (const type of ['pointerup', 'click']) addEventListener(type, swallow, first);
  };
  addEventListener('pointerdown', check, first);
}

/** Of each element that matches and is drawn. */
export function textsOf(selector) {
  return [...document.querySelectorAll(selector)]
    .filter((it) => it.getClientRects().length > 0)
    .map((it) => (it.innerText ?? it.textContent).replace(/\s+/g, ' ').trim());
}
