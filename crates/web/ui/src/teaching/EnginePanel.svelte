<!-- How the engine judges the position. It searches for as long as this is shown. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { PageView, View } from '../api/types';
  import { lineOf } from '../explorer/exploration.svelte';
  import { lineText } from '../study/notation';
  import Refused from '../study/Refused.svelte';
  import { standing, worthText } from '../study/score-text';
  import { words as studyWords } from '../study/words';
  import type { EngineLines } from './engine-lines.svelte';
  import { words } from './words';

  interface Props {
    engine: EngineLines;
    page: PageView;
    view: View;
    onplay(move: string): void;
  }

  let { engine, page, view, onplay }: Props = $props();

  const { game, rule } = $derived(page);
  const { search, best } = $derived(engine);
  /** Compared by value, so that a mark or a comment does not begin the search again. */
  const position = $derived(`${rule} ${view.start} ${view.moves}`);

  $effect.pre(() => {
    void [position, search.tries];
    return untrack(() => engine.start(lineOf(game, rule, view.start, view.moves)));
  });
</script>

<div class="engine" role="group" aria-label={words().engine}>
  {#if search.trouble}
    <Refused trouble={search.trouble} onretry={() => search.tries++} />
  {:else if best[0]}
    <p class="quiet">{standing(game, view.turn, best[0])}</p>
    {#each best as { worth, steps }, rank (rank)}
      <button class="button" onclick={() => onplay(steps[0]?.move ?? 'pass')}>
        <b>{worthText(game, worth)}</b>
        <span class="grow one-line">{lineText(steps)}</span>
      </button>
    {/each}
  {:else}
    <p class="quiet">{search.state === 'done' ? studyWords().over : studyWords().thinking}</p>
  {/if}
</div>

<style>
  .engine {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2em;
    font-size: max(0.85em, 0.875rem);
  }

  button {
    gap: 0.6em;
    text-align: left;
    word-spacing: 0.2em;
  }
</style>
