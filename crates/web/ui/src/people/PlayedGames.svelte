<!-- Someone's finished public games, newest first, each leading to its table. -->
<script lang="ts">
  import { Paged } from '../api/fetched.svelte';
  import { get } from '../api/http';
  import type { PlayedGame } from '../api/types';
  import ListEnd from '../kit/ListEnd.svelte';
  import Panel from '../kit/Panel.svelte';
  import PlayedGameLink from './PlayedGameLink.svelte';
  import { words } from './words';

  const PAGE_LENGTH = 30;

  let { id }: { id: string } = $props();
  const games = new Paged<PlayedGame>(PAGE_LENGTH, (last) =>
    get('/api/v1/people/{id}/games', { id, query: { before: last?.at } }),
  );
  const w = $derived(words());
</script>

<Panel title={w.games}>
  {#if games.items.length > 0}
    <ul class="rows">
      {#each games.items as game (game.table)}
        <li>
          <PlayedGameLink {game} />
        </li>
      {/each}
    </ul>
  {/if}
  <ListEnd list={games} empty={w.noGames} />
</Panel>
