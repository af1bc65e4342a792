<!-- A pupil's games, each of which can go to the teaching board. -->
<script lang="ts">
  import type { PlayedGame } from '../../api/types';
  import PlayedGameLink from '../../people/PlayedGameLink.svelte';
  import TeachButton from './TeachButton.svelte';
  import { words } from './words';

  /** `id` is the class's. */
  let { id, games }: { id: string; games: PlayedGame[] } = $props();
</script>

{#if games.length === 0}
  <p class="empty">{words().noGames}</p>
{:else}
  <ul class="rows">
    {#each games as game (game.table)}
      <li>
        <div><PlayedGameLink {game} /></div>
        <TeachButton {id} source={{ kind: 'record', record: game.table }} />
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    max-height: 26rem;
    overflow-y: auto;
  }

  li {
    flex-wrap: wrap;
    justify-content: flex-end;
    font-size: 0.875rem;
  }

  div {
    flex: 1 1 14rem;
    min-width: 0;
  }
</style>
