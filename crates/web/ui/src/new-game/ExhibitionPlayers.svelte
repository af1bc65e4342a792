<!-- The two computers of an exhibition: each one's style and level. -->
<script lang="ts">
  import type { GameKind, StyleCard } from '../api/types';
  import { GAME } from '../games/games';
  import { levelWords } from '../games/levels';
  import { swaps } from '../games/openings';
  import { gameWords } from '../games/words';
  import { LEVELS, type Setup } from './setup';
  import StyleChoice from './StyleChoice.svelte';
  import { words } from './words';

  interface Props {
    game: GameKind;
    /** Absent until the club has answered. */
    styles?: StyleCard[];
    setup: Setup;
  }

  let { game, styles, setup = $bindable() }: Props = $props();
  const w = $derived(gameWords());
</script>

{#each [0, 1] as const as seat (seat)}
  {const side = $derived(
    swaps(setup.opening) ? w.seats[seat] : w.colours[GAME[game].colours[seat]],
  )}
  <div>
    <StyleChoice label={side} {styles} bind:style={setup.performers[seat].style} />
    <select
      class="field"
      aria-label={words().levelOf(side)}
      bind:value={setup.performers[seat].level}
    >
      {#each LEVELS as level (level)}<option value={level}>
          {w.level(level)} · {levelWords(level).name}
        </option>{/each}
    </select>
  </div>
{/each}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: flex-end;
    gap: 8px;
  }

  select {
    flex: none;
  }
</style>
