<!-- Places the parts of a table. The window alone sizes the board, so nothing can move it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { textScale } from '../settings/text-scale';
  import { arrange } from './arrangement';

  type Part = 'facts' | 'far' | 'board' | 'near' | 'moves' | 'status' | 'actions';
  type Props = Record<Part, Snippet> & {
    chat: Snippet<[hasColumn: boolean]>;
    /** The board's width over its height. */
    aspect: number;
    /** Whether the status has more to say than whose turn it is. */
    isWordy: boolean;
  };

  let { aspect, isWordy, facts, chat, far, board, near, moves, status, actions }: Props = $props();

  let element = $state<HTMLElement>();
  let width = $state(innerWidth);
  let height = $state(innerHeight);

  const { plan, boardWidth, isNarrow } = $derived.by(() => {
    const header = element?.offsetTop ?? 0;
    return arrange({ width, height: height + header, header, aspect, textScale: textScale() });
  });
  const isLow = $derived(plan === 'short' || plan === 'tight');
  const isStacked = $derived(isLow || plan === 'tall' || plan === 'paired');
</script>

<div
  class={['table', plan, { stacked: isStacked, low: isLow, cramped: isNarrow, wordy: isWordy }]}
  style:--board-width="{boardWidth}px"
  style:--board-height="{boardWidth / aspect}px"
  bind:this={element}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <div class="facts">{@render facts()}</div>
  <div class="talk">{@render chat(plan === 'three-columns')}</div>
  <div class="far">{@render far()}</div>
  <div class="board">{@render board()}</div>
  <div class="near">{@render near()}</div>
  <div class="moves">{@render moves()}</div>
  <div class="status">{@render status()}</div>
  <div class="actions">{@render actions()}</div>
</div>

<style>
  .table {
    display: grid;
    height: 100%;
  }

  .table > div {
    min-width: 0;
    min-height: 0;
  }

  .facts {
    grid-area: facts;
  }

  .talk {
    display: flex;
    grid-area: talk;
    justify-content: center;
  }

  .talk > :global(.button),
  .low .facts :global(.button) {
    width: 40px;
    padding: 0;
  }

  .far {
    grid-area: far;
  }

  .board {
    position: relative;
    grid-area: board;
    place-self: center;
    width: var(--board-width);
    height: var(--board-height);
  }

  .near {
    grid-area: near;
  }

  .moves {
    grid-area: moves;
  }

  .status {
    grid-area: status;
  }

  .actions {
    display: flex;
    grid-area: actions;
    gap: 6px;
  }

  .actions > :global(.button:not(.more)) {
    flex: 1 1 auto;
    padding: 0 6px;
    font-size: min(0.9375rem, 18px);
    word-break: keep-all;
  }

  .actions > :global(.button:not(.more):lang(en)) {
    font-size: 15px;
  }

  .stacked {
    --inset: 6px;

    grid-template-columns: 40px 32px repeat(2, minmax(0, 1fr)) 32px 40px;
    gap: 3px 0;
    padding: 2px 0 5px;
  }

  .stacked > :is(.far, .near, .status, .actions) {
    margin: 0 var(--inset);
  }

  .tall {
    grid-template-areas:
      'facts facts facts facts facts talk'
      'far far far far far far'
      'board board board board board board'
      'near near near near near near'
      'moves moves moves moves moves moves'
      'status status status status status status'
      'actions actions actions actions actions actions';
    grid-template-rows: 42px 2.75rem auto 2.75rem 32px minmax(0, 4.5rem) 46px;
    align-content: space-between;
  }

  .paired {
    grid-template-areas:
      'facts facts facts facts facts talk'
      'board board board board board board'
      'far far far near near near'
      'moves moves moves moves moves moves'
      'status status status status status status'
      'actions actions actions actions actions actions';
    grid-template-rows: 38px auto minmax(32px, 1fr) 32px minmax(3rem, 1.5fr) 42px;
  }

  /* The buttons join the way back and the chat, in the place of the title. */
  .low {
    --inset: 3px;

    gap: 2px 0;
    padding: 1px 0;
  }

  .short {
    grid-template-areas:
      'facts actions actions actions actions talk'
      'board board board board board board'
      'far far far near near near'
      'moves moves moves moves moves moves'
      'status status status status status status';
    grid-template-rows: minmax(36px, 1fr) auto minmax(34px, 1fr) 32px minmax(44px, 1.4fr);
  }

  .tight {
    grid-template-areas:
      'facts actions actions actions actions talk'
      'board board board board board board'
      'far far far near near near'
      'moves moves status status status status';
    grid-template-rows: minmax(0, 35fr) auto minmax(0, 33fr) minmax(0, 44fr);
  }

  .tight.wordy .status {
    grid-column: 1 / -1;
  }

  .tight.wordy .moves,
  .tight .moves :global(:is(ol, section > p)),
  .tight .moves > :global(* > .button),
  .low .facts > :global(* > :not(a, h1)) {
    display: none;
  }

  .low .facts :global(h1) {
    position: absolute;
    clip-path: inset(50%);
    pointer-events: none;
  }

  .low .actions {
    margin: 0;
  }

  .low > div > :global(.button),
  .low .facts :global(.button),
  .low .status :global(.button) {
    min-height: 32px;
  }

  .tight .moves :global(.button) {
    width: 36px;
    padding: 0;
  }

  .cramped {
    --token-size: 28px;
    --token-margin: 0 4px;
    --player-gap: 3px;
    --name-size: min(0.875rem, 16px);
    --caption-size: 12px;
    --clock-width: 0;
    --clock-size: min(1rem, 17px);
    --clock-label-size: 10px;
    --clock-padding: 1px 4px;
  }

  /* One over the other, or they would leave no room for the name. */
  .cramped :global(.two-clocks) {
    --player-gap: 1px;
    --clock-flow: column;
    --clock-size: 14px;
    --clock-padding: 0 3px;

    flex-direction: column;
  }

  .cramped .actions {
    gap: 3px;
  }

  .cramped .actions > :global(.button:not(.more)) {
    padding: 0 2px;
    font-size: min(0.9375rem, 17px);
  }

  .cramped .actions > :global(.button:not(.more):lang(en)) {
    font-size: 13px;
  }

  .cramped .actions > :global(.more) {
    flex-basis: 34px;
  }

  .strip,
  .two-columns {
    grid-template-columns: var(--board-width) var(--gap) minmax(0, 20rem) 40px;
    justify-content: center;
  }

  .strip {
    --gap: 6px;

    grid-template-areas:
      'board . facts talk'
      'board . far far'
      'board . moves moves'
      'board . status status'
      'board . actions actions'
      'board . near near';
    grid-template-rows: 40px min(2.75rem, 13%) 32px minmax(0, 1fr) auto min(2.75rem, 13%);
    gap: 4px 0;
    padding: 4px;
  }

  :is(.strip, .two-columns).cramped .actions {
    flex-wrap: wrap;
  }

  :is(.strip, .two-columns).cramped .actions > :global(.button:not(.more)) {
    flex-basis: 0;
  }

  .two-columns,
  .three-columns {
    --gap: 16px;

    align-content: center;
    padding: 16px;
  }

  :is(.two-columns, .three-columns):not(.cramped) {
    --token-size: 42px;
    --clock-size: 1.45rem;
    --clock-padding: 5px 8px;
  }

  :is(.two-columns, .three-columns) > :is(.far, .near),
  .three-columns .facts {
    padding: 0 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
  }

  .two-columns {
    grid-template-areas:
      'board . facts talk'
      'board . far far'
      'board . moves moves'
      'board . status status'
      'board . actions actions'
      'board . near near';
    grid-template-rows: 40px 4rem minmax(0, 1fr) auto auto 4rem;
    gap: 8px 0;
  }

  /* The moves have a column to themselves, between the players. */
  .three-columns {
    grid-template:
      'facts board far' 4rem
      'facts board moves' auto
      'talk board moves' minmax(0, 1fr)
      'status board moves' auto
      'status board near' 12px
      'actions board near' 44px / minmax(0, 21rem) var(--board-width) minmax(0, 21rem);
    justify-content: center;
    gap: 8px var(--gap);
  }

  .three-columns .actions {
    gap: 4px;
  }

  .three-columns .actions > :global(.button:not(.more)) {
    padding: 0 3px;
  }

  .three-columns .facts {
    padding: 14px;
  }

  /* However long the list is, it asks no height of the rows that it spans. */
  .three-columns .moves {
    height: 0;
    min-height: 100%;
  }
</style>
