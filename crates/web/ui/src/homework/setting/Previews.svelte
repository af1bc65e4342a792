<!-- Puzzles as small boards, to be added all at once or one by one. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { PuzzleView } from '../../api/types';
  import { goalText } from '../../puzzles/saying';
  import Gallery from '../Gallery.svelte';
  import SmallBoard from '../SmallBoard.svelte';
  import type { Selection } from './draft.svelte';
  import { aboutPuzzle } from './puzzles';
  import { words } from './words';

  interface Props {
    puzzles: PuzzleView[];
    chosen: Selection<PuzzleView>;
    /** The buttons that bring others. */
    children: Snippet;
  }

  let { puzzles, chosen, children }: Props = $props();

  const w = $derived(words());
</script>

<div class="buttons">
  <button
    class="button primary"
    disabled={puzzles.every((it) => chosen.has(it))}
    onclick={() => chosen.add(...puzzles)}
  >
    {w.addAll(puzzles.length)}
  </button>
  {@render children()}
  <span class="quiet">{w.pickHelp}</span>
</div>
<Gallery>
  {#each puzzles as puzzle (puzzle.id)}
    <button class="card" aria-pressed={chosen.has(puzzle)} onclick={() => chosen.toggle(puzzle)}>
      <SmallBoard game={puzzle.game} board={puzzle.view.board} side={puzzle.side} />
      <span>{goalText(puzzle)}</span>
      <span class="about">{aboutPuzzle(puzzle)}</span>
      {#if chosen.has(puzzle)}<b aria-hidden="true">✓</b>{/if}
    </button>
  {/each}
</Gallery>

<style>
  .buttons {
    align-items: center;
  }

  .card {
    position: relative;
  }

  [aria-pressed='true'] {
    border-color: var(--good);
    box-shadow: 0 0 0 1px var(--good);
  }

  .about {
    color: var(--quiet);
  }

  b {
    position: absolute;
    top: -5px;
    right: -5px;
    width: 1.6rem;
    border-radius: 50%;
    background: var(--good);
    color: var(--card);
    line-height: 1.6rem;
    text-align: center;
  }
</style>
