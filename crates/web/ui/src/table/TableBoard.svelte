<!-- The board of a table, at the ply on show, with our unanswered move already on it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Snapshot } from '../api/types';
  import Board from '../board/Board.svelte';
  import { withChanges } from '../board/cells';
  import type { Grid } from '../board/grid';
  import { GAME } from '../games/games';
  import { centralSquare, offeredFifths } from '../games/openings';
  import { cellsAfter, lastMove, stoneNumbers } from '../games/position';
  import { isEvaluated, openSeat } from '../games/seats';
  import { gameWords } from '../games/words';
  import { shield } from '../kit/double-tap';
  import { lettering } from '../settings/lettering';
  import { preferences } from '../settings/preferences.svelte';
  import { hintAt } from '../study/hint.svelte';
  import TableEvaluation from '../study/TableEvaluation.svelte';
  import BoardFocus from './BoardFocus.svelte';
  import IntendedMove from './IntendedMove.svelte';
  import type { LiveTable } from './live-table.svelte';
  import OpenSeat from './OpenSeat.svelte';
  import { isOurWin, verdict } from './verdict';
  import Victory from './Victory.svelte';
  import { words } from './words';

  interface Props {
    table: Snapshot;
    live: LiveTable;
    flipped: boolean;
    /** Whether our move is to be drawn as one that the club may not have. */
    unsent: boolean;
    preview: string | null;
  }

  let { table, live, flipped, unsent, preview = $bindable() }: Props = $props();

  const count = $derived(live.rewound ?? table.plies.length);
  const offering = $derived(table.phase.kind === 'offer_fifths');
  const placed = $derived(offering ? null : live.pending);
  const cells = $derived(withChanges(cellsAfter(table, count), placed?.changes ?? {}));
  const offered = $derived(
    live.rewound === null && !placed ? offeredFifths(table).concat(live.pending?.move ?? []) : [],
  );
  /** The snapshot's marks belong to its last position alone. */
  const marks = $derived(live.rewound === null && !live.pending ? table : null);
  const aids = $derived(preferences.aids && table.aids);
  const hint = $derived(marks && hintAt(marks));
  const vacant = $derived(openSeat(table));
  /** The board draws a previewed stone itself. */
  const intended = $derived(GAME[table.game].movesPieces && preview ? preview : live.premove);
  const planner = $derived(preferences.premoves && !preferences.elder ? live.planner : null);
  const winning = $derived(isOurWin(table) && verdict(table));
  /** A win is stamped as it happens, and not again at every visit. */
  const wasOver = untrack(() => table.status === 'over');
  let holder = $state<HTMLElement>();

  /** The premove that the latest press took back. */
  let withdrawn: string | null = null;

  function withdrawPremove() {
    [withdrawn, live.premove] = [live.premove, null];
  }

  function plan(move: string) {
    // A tap on a planned disc only cancels it, and a double tap ends on the disc that it has placed.
    const undoes = move === withdrawn || move in cells;
    if (GAME[table.game].movesPieces || !undoes) live.premove = move;
    withdrawn = null;
  }

  function onmove(move: string) {
    if (planner) return plan(move);
    // At one screen the same point may next be picked, by what was only a double click.
    const point = offering && holder?.querySelector(`[data-square="${move}"]`);
    if (point) shield(point.getBoundingClientRect());
    void live.move(move);
  }
</script>

{#snippet overlay(grid: Grid)}
  {#if intended}<IntendedMove {grid} move={intended} />{/if}
{/snippet}

<div class="holder" bind:this={holder} onpointerdowncapture={withdrawPremove}>
  <Board
    game={table.game}
    size={table.board}
    label={words().board(gameWords().games[table.game])}
    {cells}
    {flipped}
    {aids}
    legal={table.legal}
    mover={live.canMove ? table.turn : null}
    {planner}
    within={marks && centralSquare(marks)}
    {offered}
    last={placed?.move ?? lastMove(table, count)}
    unsent={unsent ? live.pending?.move : null}
    check={marks?.check}
    chased={marks?.warning?.chased}
    five={marks?.five}
    forbidden={preferences.aids ? marks?.forbidden : []}
    numbers={preferences.moveNumbers && GAME[table.game].numbersStones
      ? stoneNumbers(table, count)
      : {}}
    look={preferences.look}
    lettering={lettering()}
    confirmTaps={preferences.confirmTaps}
    confirmAll={preferences.elder}
    {overlay}
    picked={live.picked}
    advice={hint ? { moves: [hint] } : undefined}
    bind:preview
    {onmove}
    onselect={(square) => live.hold(square)}
  />
  {#if marks?.check && table.status === 'playing'}
    {#key table.step}<div class="check kai" aria-hidden="true">{words().check}</div>{/key}
  {/if}
  {#if winning && !wasOver}<Victory title={winning.title} />{/if}
  {#if preferences.evaluationBar && isEvaluated(table)}
    <TableEvaluation {table} shown={count} />
  {/if}
  {#if table.status === 'waiting' && vacant !== null}
    <OpenSeat {table} seat={vacant} />
  {/if}
</div>
{#if holder && table.you.length > 0}<BoardFocus {holder} />{/if}

<style>
  .holder {
    position: absolute;
    inset: 0;
  }

  /* It lies on the river, where no piece stands, and leaves by itself. */
  .check {
    position: absolute;
    top: 50%;
    left: 50%;
    padding: 0.1em 1.1em;
    border-radius: 1em;
    background: #b3372a;
    box-shadow: 0 4px 18px rgb(80 15 5 / 40%);
    color: #fffdf8;
    font-size: clamp(20px, 4.4vmin, 38px);
    white-space: nowrap;
    visibility: hidden;
    transform: translate(-50%, -50%);
    pointer-events: none;
    animation: call 1.6s ease-out;
  }

  /* It is still shown, without the movement. */
  @media (prefers-reduced-motion: reduce) {
    .check {
      animation: call 1.6s step-start !important;
    }
  }

  @keyframes call {
    0% {
      visibility: visible;
      transform: translate(-50%, -50%) scale(1.4);
    }

    12%,
    80% {
      opacity: 1;
      transform: translate(-50%, -50%);
    }

    100% {
      visibility: visible;
      opacity: 0;
    }
  }
</style>
