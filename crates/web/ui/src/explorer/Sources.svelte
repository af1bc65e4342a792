<!-- Chooses whose games the explorer counts. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { GameKind } from '../api/types';
  import { GAME } from '../games/games';
  import { gameWords } from '../games/words';
  import Choice from '../kit/Choice.svelte';
  import { choice, SOURCES } from './choice.svelte';
  import { words } from './words';

  interface Props {
    game: GameKind;
    /** Shares the first row, since a phone has little height to spare. */
    children: Snippet;
  }

  let { game, children }: Props = $props();

  const w = $derived(words());
</script>

<div class="sources">
  <div class="row">
    {@render children()}
    <select class="field" aria-label={w.source} bind:value={choice.source}>
      {#each SOURCES as source (source)}
        <option value={source}>
          {source === 'masters' && GAME[game].mastersAreEngines ? w.engines : w.sources[source]}
        </option>
      {/each}
    </select>
  </div>
  {#if choice.source === 'player'}
    <div class="row">
      <input
        class="field grow"
        type="search"
        maxlength={100}
        autocapitalize="none"
        spellcheck="false"
        aria-label={w.player}
        placeholder={w.playerHint}
        bind:value={choice.name}
      />
      <Choice
        legend={w.side}
        options={[0, 1] as const}
        label={(side) => gameWords().colours[GAME[game].colours[side]]}
        value={choice.side}
        onchange={(side) => (choice.side = side)}
      />
    </div>
  {/if}
</div>

<style>
  .sources {
    display: grid;
    gap: 6px;
  }

  .row {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  select {
    flex: none;
    height: 30px;
    padding: 0 4px;
    font-size: 0.875rem;
  }

  input {
    width: 0;
    height: 36px;
  }

  /* The panel is short, and the options say enough. */
  .sources :global(legend) {
    position: absolute;
    clip-path: inset(50%);
  }

  .sources :global(label > span) {
    min-height: 30px;
    font-size: 0.875rem;
  }
</style>
