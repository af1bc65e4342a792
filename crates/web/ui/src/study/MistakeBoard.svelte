<!-- A board on which a mistake is tried again, and what is said of each attempt. -->
<script lang="ts">
  import { explain } from '../api/refusals';
  import { dropMistake } from '../api/study';
  import Board from '../board/Board.svelte';
  import { Grid } from '../board/grid';
  import { isFlippedFor } from '../games/games';
  import { cellsAfter, lastMove } from '../games/position';
  import { gameWords } from '../games/words';
  import IconButton from '../kit/IconButton.svelte';
  import { lettering } from '../settings/lettering';
  import { preferences } from '../settings/preferences.svelte';
  import { duePath } from '../puzzles/paths';
  import { mistakePath, reviewPath } from '../shell/paths';
  import { router } from '../shell/router.svelte';
  import TypedMove from '../table/TypedMove.svelte';
  import { words as tableWords } from '../table/words';
  import { retryText } from './retry-text';
  import type { Retry } from './retry.svelte';
  import { words } from './words';

  let { retry }: { retry: Retry } = $props();

  let preview = $state<string | null>(null);

  const w = $derived(words());
  const { card, stage, checking } = $derived(retry);
  const { game } = $derived(card.line);
  const flipped = $derived(isFlippedFor(game, card.side));
  const view = $derived(retry.tried ?? retry.view);
  const { box } = $derived(new Grid(game, card.board));
  const [title, detail] = $derived(retryText(card, stage));
  const isDue = $derived(new URLSearchParams(router.query).has('due'));
  const listed = $derived(retry.next ? mistakePath(retry.next) : '/study');
  const onward = $derived(isDue ? duePath(card.id) : listed);

  function remove() {
    const leave = () => router.go(onward, { replace: true });
    dropMistake(card.id).then(leave, (error) => (checking.trouble = error));
  }
</script>

<div class="retry" style:--aspect={box.width / box.height}>
  <div class="board">
    <Board
      {game}
      size={card.board}
      cells={cellsAfter(view)}
      label={tableWords().board(gameWords().games[game])}
      {flipped}
      mover={stage.kind === 'asking' || stage.kind === 'answered' ? card.side : null}
      legal={view.legal}
      last={lastMove(view)}
      check={view.check}
      five={view.five}
      forbidden={preferences.aids ? view.forbidden : []}
      aids={preferences.aids}
      look={preferences.look}
      lettering={lettering()}
      confirmTaps={preferences.confirmTaps}
      advice={retry.advice}
      bind:preview
      onmove={(move) => retry.attempt(move)}
    />
  </div>
  <div class="side">
    <div class={['card', stage.kind]} role="status">
      <h1>{title}</h1>
      <p class={{ trouble: checking.trouble }}>
        {checking.trouble ? explain(checking.trouble) : detail}
      </p>
    </div>
    <div class="buttons">
      {#if stage.kind === 'wrong'}
        <button class="button primary" onclick={() => retry.reset()}>{w.onceMore}</button>
      {/if}
      {#if stage.kind !== 'solved' && stage.kind !== 'answered'}
        <button class="button" onclick={() => retry.reveal()}>{w.showAnswer}</button>
      {/if}
      {#if stage.kind !== 'wrong'}
        <a class={['button', { primary: stage.kind === 'solved' }]} href={onward}>
          {isDue || retry.next ? w.next : w.myMistakes}
        </a>
      {/if}
    </div>
    <TypedMove {game} onmove={(text) => retry.attempt(text)} />
    <div class="buttons">
      <a class="button" href={reviewPath(card.record, flipped, card.line.moves.length + 1)}>
        {w.toReview}
      </a>
      <IconButton icon="discard" label={w.remove} onclick={remove} />
    </div>
  </div>
</div>

<style>
  .retry {
    --board-width: min(100vw - 12px, (100vh - 220px) * var(--aspect));

    display: grid;
    justify-items: center;
    gap: 8px;
    padding: 6px 6px 20px;
  }

  .board {
    width: var(--board-width);
    height: calc(var(--board-width) / var(--aspect));
  }

  .side {
    display: grid;
    align-content: start;
    gap: 8px;
    width: 100%;
    max-width: 32rem;
  }

  .card {
    min-height: 5.5rem;
    padding: 10px 14px;
    font-size: 0.9375rem;
    word-spacing: 0.05em;
  }

  h1 {
    margin-bottom: 2px;
    font-size: 1.15rem;
  }

  .solved {
    border-color: var(--good);
  }

  .solved h1 {
    color: var(--good);
  }

  .wrong {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  .button {
    flex: 1 1 auto;
  }

  @media (orientation: landscape) {
    .retry {
      --board-width: min(100vw - 22rem, (100vh - 96px) * var(--aspect));

      grid-template-columns: auto minmax(0, 22rem);
      justify-content: center;
      gap: 22px;
      padding: 20px;
    }
  }
</style>
