<!-- A board that can be drawn on: with the right button at any time, and otherwise with a pen. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { GAME } from '../../games/games';
  import Board from '../Board.svelte';
  import { Grid } from '../grid';
  import Markup from '../Markup.svelte';
  import { BLANK, drag, draggedArrow, MOUSE_PEN, press, release, tap } from './sketch';
  import type { Pen, Sketch } from './sketch';
  import { toggling, type Stroke } from './strokes';

  interface Props extends ComponentProps<typeof Board> {
    /** While one is in hand, no move can be made. */
    pen: Pen | null;
    onstroke(stroke: Stroke): void;
  }

  let { pen, onstroke, overlay: more, preview = $bindable(), ...board }: Props = $props();

  const RIGHT_BUTTON = 2;

  let frame = $state<SVGRectElement>();

  const { game, size, flipped, cells, markup = [] } = $derived(board);
  const grid = $derived(new Grid(game, size, flipped));
  const situation = $derived(`${pen?.nib} ${Object.entries(cells).sort().join()}`);
  let sketch = $derived.by((): Sketch => (void situation, BLANK));
  const unfinished = $derived(
    draggedArrow(sketch, grid) ??
      (sketch.anchor && ({ shape: 'circle', at: sketch.anchor } as const)),
  );

  /** The board's own cursor then serves the pen, as it serves the editor's brush. */
  const withPen = $derived<Partial<Props>>(
    pen
      ? { mover: GAME[game].colours[0], setting: 'placing', legal: [], confirmTaps: false, onmove }
      : {},
  );

  function onmove(square: string) {
    if (pen && !sketch.press) advance(tap(sketch, pen, markup, square));
  }

  function advance({ mark, ...next }: Sketch) {
    sketch = next;
    if (mark) onstroke(toggling(markup, mark));
  }

  function onpointerdown(event: PointerEvent & { currentTarget: Element }) {
    const held = event.button === RIGHT_BUTTON ? MOUSE_PEN : event.button === 0 && pen;
    if (!held || !frame || !event.isPrimary) return;
    if (held === MOUSE_PEN) event.currentTarget.setPointerCapture(event.pointerId);
    advance(press(sketch, held, grid.pointUnder(event, frame)));
  }

  function onpointermove(event: PointerEvent) {
    if (sketch.press && frame && event.isPrimary)
      advance(drag(sketch, grid.pointUnder(event, frame)));
  }

  function onpointerup(event: PointerEvent) {
    onpointermove(event);
    if (sketch.press && event.isPrimary) advance(release(sketch, grid, markup));
  }
</script>

<div
  role="presentation"
  {onpointerdown}
  {onpointermove}
  {onpointerup}
  onpointercancel={() => advance(BLANK)}
  oncontextmenu={(event) => event.preventDefault()}
>
  <Board {...board} {...withPen} bind:preview>
    {#snippet overlay()}
      {@render more?.(grid)}
      <rect {...grid.box} fill="none" bind:this={frame} />
      {#if unfinished}<g opacity="0.55"><Markup {grid} {cells} marks={[unfinished]} /></g>{/if}
    {/snippet}
  </Board>
</div>

<style>
  div {
    height: 100%;
  }
</style>
