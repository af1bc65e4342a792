<!-- A board of any of the games, centred in its parent. It is told the legal moves. -->
<script lang="ts">
  import '../fonts/fonts.css';
  import { untrack, type Snippet } from 'svelte';
  import type { Cells, Colour, Forbidden, GameKind, LegalMove, RecordMark } from '../api/types';
  import { GAME } from '../games/games';
  import type { Advice } from './advice';
  import AdviceLayer from './AdviceLayer.svelte';
  import { colourOf, squaresOf } from './cells';
  import Controls from './Controls.svelte';
  import Ghost from './Ghost.svelte';
  import GomokuLines from './gomoku/Lines.svelte';
  import Opening from './gomoku/Opening.svelte';
  import Stones from './gomoku/Stones.svelte';
  import { Grid, type Size } from './grid';
  import { carried, EMPTY_HAND, type Gesture, type Hand, type GestureContext } from './gestures';
  import { DEFAULT_LOOK, PALETTES, type Lettering, type Look } from './look';
  import Mark from './Mark.svelte';
  import Markup from './Markup.svelte';
  import Discs from './othello/Discs.svelte';
  import OthelloLines from './othello/Lines.svelte';
  import Gradients from './Gradients.svelte';
  import { reachable, signs, type DiagramMark } from './signs';
  import Surface from './Surface.svelte';
  import Unsent from './Unsent.svelte';
  import { describeSquare, words } from './words';
  import XiangqiLines from './xiangqi/Lines.svelte';
  import Pieces from './xiangqi/Pieces.svelte';

  interface Props {
    game: GameKind;
    size: Size;
    cells: Cells;
    /** The accessible name. */
    label: string;
    legal?: LegalMove[];
    /** The colour that this person may move now. */
    mover?: Colour | null;
    /** The colour that this person may choose a premove for, while they may not move. */
    planner?: Colour | null;
    setting?: GestureContext['setting'];
    flipped?: boolean;
    last?: string | null;
    /** A move that is on the board here, and perhaps nowhere else. */
    unsent?: string | null;
    check?: string | null;
    chased?: string | null;
    five?: string[];
    forbidden?: Forbidden[];
    /** The width of the central square that the next stone must lie in. */
    within?: number | null;
    /** Black's offered fifth moves. */
    offered?: string[];
    numbers?: Record<string, number>;
    look?: Look;
    /** Without it the margin has both kinds. */
    lettering?: Lettering;
    /** Whether legal targets are shown. */
    aids?: boolean;
    /** Whether a finger's first tap only previews a Gomoku stone. */
    confirmTaps?: boolean;
    /** Whether every legal move, however it is made, is first only a preview. */
    confirmAll?: boolean;
    preview?: string | null;
    /** A piece that the opponent has picked up. */
    picked?: string | null;
    marks?: DiagramMark[];
    /** A record's own labels and marks. */
    markup?: RecordMark[];
    advice?: Advice;
    /** Is drawn over everything else. */
    overlay?: Snippet<[Grid]>;
    /** Two opposite corners of the part that a diagram shows. */
    crop?: readonly [string, string];
    /** Hears of illegal attempts too. Without it the board is a picture. */
    onmove?: (move: string) => void;
    onselect?: (square: string | null) => void;
  }

  let {
    game,
    size,
    cells,
    label,
    legal = [],
    mover = null,
    planner = null,
    setting,
    flipped = false,
    last = null,
    unsent = null,
    check = null,
    chased = null,
    five = [],
    forbidden = [],
    within = null,
    offered = [],
    numbers = {},
    look = DEFAULT_LOOK,
    lettering,
    aids = true,
    confirmTaps = false,
    confirmAll = false,
    preview = $bindable(),
    picked = null,
    marks = [],
    markup = [],
    advice,
    overlay,
    crop,
    onmove,
    onselect,
  }: Props = $props();

  const id = $props.id();

  let selected = $state<string | null>(null);
  let press = $state.raw<Hand['press']>(null);
  let hovered = $state<string | null>(null);
  let cursor = $state<string | null>(null);

  const DRAWINGS: Record<GameKind, { lines: Snippet; pieces: Snippet }> = {
    xiangqi: { lines: xiangqiLines, pieces: xiangqiPieces },
    gomoku: { lines: gomokuLines, pieces: gomokuPieces },
    othello: { lines: othelloLines, pieces: othelloPieces },
  };

  const drawing = $derived(DRAWINGS[game]);
  const { movesPieces, playsAnywhere, onFelt } = $derived(GAME[game]);
  const grid = $derived(new Grid(game, size, flipped));
  const box = $derived(crop ? grid.crop(...crop) : grid.box);
  const confirms = $derived(confirmTaps && playsAnywhere);
  const actor = $derived(mover ?? planner);
  const context = $derived(
    actor && { grid, cells, mover: actor, confirms, setting, plans: !mover },
  );
  const hand = $derived({ held: movesPieces ? selected : (preview ?? null), press });
  const open = $derived(reachable(mover ? legal : [], selected));
  const settable = $derived(setting === 'placing' ? grid.squares : Object.keys(cells));
  const targets = $derived(aids && !playsAnywhere ? [...open.targets] : []);
  const shown = $derived(signs({ cells, targets, forbidden, chased, marks }));
  const ghost = $derived(preview ?? (hovered && open.targets.has(hovered) ? hovered : null));

  // Compared by value: a snapshot that repeats the position must not knock a piece from the hand.
  const situation = $derived(`${actor} ${setting} ${Object.entries(cells).sort().join()}`);
  let wasPlanning = false;
  $effect.pre(() => {
    void situation;
    untrack(() => {
      // Nor must the opponent's move, when the piece was taken up for a premove and still stands.
      const holds = selected && cells[selected];
      if (!wasPlanning || !holds || colourOf(game, holds) !== actor) ongesture(EMPTY_HAND);
    });
  });
  $effect(() => void (wasPlanning = !mover));

  function ongesture({ held, move, ...gesture }: Gesture): void {
    press = gesture.press;
    if (confirmAll && move !== preview && legal.some((it) => it.move === move)) {
      preview = move;
      return;
    }
    if (!movesPieces) {
      if (held !== (preview ?? null)) preview = held;
    } else if (held !== selected) {
      selected = held;
      if (preview) preview = null;
      onselect?.(held);
    }
    if (move) onmove?.(move);
  }

  function describe(square: string): string {
    return describeSquare(game, square, cells[square], {
      selected: square === hand.held,
      playable: targets.includes(square),
      forbidden: forbidden.some(({ move }) => move === square),
      offered: offered.includes(square),
      check: square === check,
      last: square === squaresOf(last).pop(),
    });
  }
</script>

{#snippet pointedOut()}
  {#each shown as { square, kind } (kind + square)}
    <g data-mark={kind} data-on={square} transform={grid.at(square)}>
      <Mark {kind} {onFelt} />
    </g>
  {/each}
{/snippet}

{#snippet xiangqiLines()}<XiangqiLines
    {grid}
    set={look.pieces}
    whole={!crop}
    only={lettering}
  />{/snippet}
{#snippet xiangqiPieces()}
  {const carriedTo = $derived(context && carried(hand, context))}
  {const lifted = $derived(selected ?? picked)}
  <Pieces {id} {grid} {cells} set={look.pieces} {last} {check} {lifted} {carriedTo}>
    {@render pointedOut()}
  </Pieces>
{/snippet}

{#snippet gomokuLines()}<GomokuLines {grid} />{/snippet}
{#snippet gomokuPieces()}
  <Opening {id} {grid} {within} {offered} />
  <Stones {id} {grid} {cells} {last} {five} {numbers} />
{/snippet}

{#snippet othelloLines()}<OthelloLines {grid} felt={PALETTES[look.wood].felt} />{/snippet}
{#snippet othelloPieces()}<Discs {id} {grid} {cells} {last} />{/snippet}

<div class={['board', { playable: onmove && mover, planning: planner }]} data-game={game}>
  <svg
    viewBox="{box.x} {box.y} {box.width} {box.height}"
    role={onmove ? 'none' : 'img'}
    aria-label={onmove ? undefined : label}
  >
    <Gradients {id} />
    <g aria-hidden="true">
      <Surface {id} {box} wood={look.wood}>
        {@render drawing.lines()}
      </Surface>
      {@render drawing.pieces()}
      {#if mover && ghost && !movesPieces && (aids || playsAnywhere)}
        <Ghost {id} {grid} square={ghost} colour={mover} aimed={ghost === preview} />
      {/if}
      {#if !movesPieces}{@render pointedOut()}{/if}
      {#if unsent}<Unsent {grid} move={unsent} wood={look.wood} />{/if}
      <Markup {grid} {cells} marks={markup} />
      {#if advice}<AdviceLayer {id} {grid} {advice} />{/if}
      {@render overlay?.(grid)}
    </g>
    {#if onmove}
      <Controls
        {grid}
        {context}
        {hand}
        {label}
        describedBy="{id}-keys"
        inviting={setting ? new Set(settable) : open.inviting}
        {ongesture}
        onhover={(square) => (hovered = square)}
        oncursor={(square) => (cursor = square)}
      />
    {/if}
  </svg>
  {#if onmove}
    <span id="{id}-keys" hidden>{words().keys}</span>
    <span class="spoken" aria-live="polite">{cursor ? describe(cursor) : ''}</span>
  {/if}
</div>

<style>
  .board {
    position: relative;
    width: 100%;
    height: 100%;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
    -webkit-tap-highlight-color: transparent;
    touch-action: manipulation;
  }

  .playable,
  .planning {
    touch-action: none;
  }

  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
    font-family: var(--kai, 'Qishe Kai');
    text-anchor: middle;
    pointer-events: none;
  }

  .spoken {
    position: absolute;
    top: 0;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
</style>
