<!-- The board's top layer: takes pointers and keys, and passes them to the hand. -->
<script lang="ts">
  import { GAME } from '../games/games';
  import { mainFocus } from '../kit/main-focus';
  import type { Grid } from './grid';
  import { choose, drag, EMPTY_HAND, press, pressAgain, release } from './gestures';
  import type { Gesture, Hand, GestureContext } from './gestures';
  import Mark from './Mark.svelte';

  interface Props {
    grid: Grid;
    /** Null while it is not this person's move; the cursor can still explore. */
    context: GestureContext | null;
    hand: Hand;
    label: string;
    describedBy: string;
    /** The squares over which the mouse pointer is a hand. */
    inviting: Set<string>;
    ongesture: (gesture: Gesture) => void;
    onhover: (square: string | null) => void;
    oncursor: (square: string | null) => void;
  }

  let { grid, context, hand, label, describedBy, inviting, ongesture, onhover, oncursor }: Props =
    $props();

  const ARROWS: Record<string, [right: number, down: number]> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };

  /** A second press that comes this soon is the rest of a double tap. */
  const DOUBLE_TAP_MS = 500;

  let layer: SVGGElement;
  let visited = $state<string | null>(null);
  let cursorShown = $state(false);
  let pointing = false;
  let releasedAt = -Infinity;

  const cursor = $derived.by(() => {
    const nearSide = GAME[grid.game].hasEnds ? grid.end.y - 200 : grid.end.y / 2;
    return grid.nearest(visited ? grid.centre(visited) : { x: grid.end.x / 2, y: nearSide });
  });

  const locate = (event: PointerEvent) => grid.pointUnder(event, layer);

  /** A finger gets its preview; a mouse, which is exact, plays at once. */
  function act(event: PointerEvent, gesture: typeof press): void {
    if (!context || !event.isPrimary) return;
    const confirms = context.confirms && event.pointerType !== 'mouse';
    ongesture(gesture(hand, { ...context, confirms }, locate(event)));
  }

  function onpointerdown(event: PointerEvent): void {
    pointing = true;
    hideCursor();
    if (event.button !== 0) return ongesture(EMPTY_HAND);
    visited = grid.nearest(locate(event));
    layer.setPointerCapture(event.pointerId);
    act(event, event.timeStamp - releasedAt < DOUBLE_TAP_MS ? pressAgain : press);
  }

  function onpointerup(event: PointerEvent): void {
    releasedAt = event.timeStamp;
    act(event, release);
  }

  function onpointermove(event: PointerEvent): void {
    if (event.pointerType === 'mouse') onhover(grid.squareAt(locate(event)));
    if (hand.press) act(event, drag);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const arrow = ARROWS[event.key];
    // Someone who plays by pointer expects left and right to step through the game.
    if (arrow?.[0] && !cursorShown) return;
    if (arrow) {
      visited = grid.beside(cursor, ...arrow);
    } else if (event.key === 'Enter' || event.key === ' ') {
      // A key never plays on a square that the player could not see was chosen.
      if (context && cursorShown && !event.repeat) ongesture(choose(hand, context, cursor));
    } else if (event.key === 'Escape' && hand.held) {
      ongesture(EMPTY_HAND);
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
    showCursor();
  }

  function showCursor(): void {
    cursorShown = true;
    oncursor(cursor);
  }

  function hideCursor(): void {
    cursorShown = false;
    oncursor(null);
  }
</script>

<!-- The application role hands a screen reader's arrow keys to the board. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<g
  bind:this={layer}
  role="application"
  tabindex="0"
  aria-label={label}
  aria-describedby={describedBy}
  class={{ carrying: hand.press?.dragging && hand.held }}
  {onpointerdown}
  {onpointermove}
  {onpointerup}
  onpointercancel={() => ongesture({ held: hand.held, press: null })}
  onpointerleave={() => onhover(null)}
  {onkeydown}
  onfocus={() => pointing || mainFocus.isQuiet || showCursor()}
  onblur={() => {
    pointing = false;
    hideCursor();
  }}
>
  <rect {...grid.box} />
  {#each grid.squares as square (square)}
    {const { x, y } = $derived(grid.centre(square))}
    <rect
      data-square={square}
      class={{ inviting: inviting.has(square) }}
      x={x - 50}
      y={y - 50}
      width="100"
      height="100"
    />
  {/each}
</g>
{#if cursorShown}
  <g data-cursor={cursor} transform={grid.at(cursor)}><Mark kind="cursor" /></g>
{/if}

<style>
  [role='application'] {
    outline: none;
    pointer-events: all;
  }

  rect {
    fill: none;
  }

  .inviting {
    cursor: pointer;
  }

  .carrying {
    cursor: grabbing;
  }
</style>
