// How much of the window a table's board has, and what is out of view.

/** Runs in the page, once it has been laid out afresh. */
export async function measure() {
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const board = document.querySelector('[role=application]').getBoundingClientRect();
  const parts = document.querySelectorAll('.player [role=timer], :is(.actions, .status) .button');
  const isHidden = (part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const edges = [
      [left + 1, y],
      [right - 1, y],
      [x, top + 1],
      [x, bottom - 1],
    ];
    const isOnTop = (spot) =>
      part.contains(document.elementsFromPoint(...spot).find((it) => !it.matches('.tap-shield')));
    return !edges.every(isOnTop) || part.scrollWidth > part.clientWidth + 1;
  };
  const { scrollWidth, scrollHeight } = document.documentElement;
  return {
    place: [board.x, board.y, board.width, board.height].map(Math.round),
    isLarge: board.width > innerWidth - 0.5 || board.height > 0.75 * innerHeight - 0.5,
    isInView: board.top >= 0 && board.bottom <= innerHeight && board.right <= innerWidth + 0.5,
    scrolls: scrollWidth > innerWidth || scrollHeight > innerHeight,
    clocks: document.querySelectorAll('.player [role=timer]').length,
    hidden: [...parts].filter(isHidden).map((part) => part.textContent),
  };
}
