<!-- Leads to the same page of the other games. -->
<script lang="ts">
  import type { GameKind } from '../api/types';
  import { GAMES } from '../games/games';
  import { gameWords } from '../games/words';
  import LinkTabs from '../kit/LinkTabs.svelte';
  import { words } from './words';

  let { game, path }: { game: GameKind; path(game: GameKind): string } = $props();

  const tabs = $derived(
    GAMES.map((it) => ({ name: gameWords().games[it], href: path(it), current: it === game })),
  );
</script>

<LinkTabs label={words().games} {tabs} />
