<!-- The board after the move that is chosen, and what can be done from there. -->
<script lang="ts">
  import { Fetched } from '../api/fetched.svelte';
  import { judgeLine } from '../api/records';
  import type { GameKind } from '../api/types';
  import Board from '../board/Board.svelte';
  import { isFlippedFor } from '../games/games';
  import { cellsAfter, lastMove, stoneNumbers } from '../games/position';
  import { gameWords } from '../games/words';
  import Awaited from '../kit/Awaited.svelte';
  import Confirm, { type Question } from '../kit/Confirm.svelte';
  import Trouble from '../kit/Trouble.svelte';
  import Stepper from '../puzzles/Stepper.svelte';
  import { lettering } from '../settings/lettering';
  import { preferences } from '../settings/preferences.svelte';
  import Shortcuts from '../table/Shortcuts.svelte';
  import { words as tableWords } from '../table/words';
  import { lineThrough, numbered, type Node } from './tree';
  import { colourOf, drillPath, extendPath, type RepertoireName } from './paths';
  import { editRepertoire } from './requests';
  import { words } from './words';

  interface Props {
    name: RepertoireName;
    game: GameKind;
    rule: string;
    chosen: Node;
    onchoose(moves: string[]): void;
    /** Also after a failure, since only the answer may have been lost. */
    onremoved(): void;
  }

  let { name, game, rule, chosen, onchoose, onremoved }: Props = $props();

  let turned = $state(false);
  let removing = $state.raw<{ moves: string[]; question: Question } | null>(null);
  let trouble = $state.raw<unknown>(null);

  const w = $derived(words());
  const { moves, move, following } = $derived(chosen);
  const label = $derived(move ? numbered(game, moves.length, move.step) : w.start);
  const line = $derived(lineThrough(chosen));
  const position = new Fetched(() => judgeLine({ game, rule, moves }));
  const onshow = (count: number) => onchoose(line.slice(0, Math.max(0, count)));

  async function remove(moves: string[]) {
    trouble = null;
    await editRepertoire({ line: { game, rule, moves }, side: name.side, action: 'remove' }).catch(
      (error) => (trouble = error),
    );
    onremoved();
  }

  $effect(() => void position.refresh());
</script>

<div class="pane">
  <div class="place">
    <Awaited answer={position}>
      {#snippet children(view)}
        {#if !position.trouble}
          <Board
            {game}
            size={view.board}
            cells={cellsAfter(view)}
            label={tableWords().board(gameWords().games[game])}
            flipped={isFlippedFor(game, colourOf(name)) !== turned}
            last={lastMove(view)}
            check={view.check}
            numbers={preferences.moveNumbers ? stoneNumbers(view, view.moves.length) : {}}
            look={preferences.look}
            lettering={lettering()}
          />
        {/if}
      {/snippet}
    </Awaited>
  </div>
  <div class="actions">
    <p aria-live="polite">{label}</p>
    <div class="steps"><Stepper count={moves.length} length={line.length} {onshow} /></div>
    <a class="button primary" href={drillPath(name)}>{w.drill}</a>
    <a class="button" href={extendPath(name, moves)}>{w.addMore}</a>
    <button
      class="button danger"
      disabled={!move}
      onclick={() => (removing = { moves, question: w.removing(label, following) })}
    >
      {w.remove}
    </button>
  </div>
  {#if trouble}<div class="failure"><Trouble {trouble} /></div>{/if}
</div>

<Shortcuts shown={moves.length} {onshow} onflip={() => (turned = !turned)} />
{#if removing}
  {const doomed = $derived(removing.moves)}
  <Confirm
    question={removing.question}
    onyes={() => remove(doomed)}
    onclose={() => (removing = null)}
  />
{/if}

<style>
  .pane {
    position: sticky;
    top: 0;
    z-index: 1;
    display: grid;
    grid-template-columns: minmax(0, 1fr) 6.5rem;
    gap: 8px;
    padding: 4px 0 8px;
    background: var(--page);
  }

  .failure {
    grid-column: 1 / -1;
  }

  .place {
    position: relative;
    height: min(40vh, 100vw - 7rem);
  }

  .actions {
    display: grid;
    align-content: center;
    gap: 6px;
  }

  p {
    font-size: 0.875rem;
    font-weight: 600;
    text-align: center;
  }

  .steps {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }

  .button {
    padding: 0 4px;
    font-size: 0.875rem;
  }

  @media (orientation: landscape) {
    .place {
      height: min(100vh - 12px, 50vw - 7rem);
    }
  }

  @media (orientation: landscape) and (min-width: 900px) and (min-height: 600px) {
    .pane,
    .actions {
      grid-template-columns: minmax(0, 1fr);
    }

    .place {
      height: min(100vh - 24rem, 32rem);
      min-height: 20rem;
    }

    .actions {
      grid-template-columns: repeat(6, 1fr);
      align-items: center;
    }

    .actions > * {
      grid-column: span 2;
    }

    .actions > p {
      grid-column: span 4;
      font-size: 1rem;
      text-align: left;
    }
  }
</style>
