<!-- Picks among the pages of puzzles and lessons, by the parts of the address. -->
<script lang="ts">
  import Identified from '../account/Identified.svelte';
  import { GAMES } from '../games/games';
  import CoursePage from '../lessons/CoursePage.svelte';
  import LessonPage from '../lessons/LessonPage.svelte';
  import NotFoundPage from '../shell/NotFoundPage.svelte';
  import { chosen } from './chosen-game.svelte';
  import CollectionPage from './CollectionPage.svelte';
  import HubPage from './HubPage.svelte';
  import Onward from './Onward.svelte';
  import PuzzlePage from './PuzzlePage.svelte';
  import RunPage from './RunPage.svelte';
  import ThemesPage from './ThemesPage.svelte';

  let { area, game: named, id }: { area: string; game?: string; id?: string } = $props();

  const last = chosen.game;
  const game = $derived(named === undefined ? last : GAMES.find((it) => it === named));

  $effect(() => {
    if (game) chosen.game = game;
  });
</script>

<Identified>
  {#if area === 'p' && id}
    <PuzzlePage {id} />
  {:else if area === 'puzzles' && named === 'in' && id}
    <CollectionPage {id} />
  {:else if area === 'puzzles' && named === 'due'}
    <Onward game={last} to="due" />
  {:else if !game}
    <NotFoundPage />
  {:else if area === 'learn'}
    {#if id}<LessonPage {game} {id} />{:else}<CoursePage {game} />{/if}
  {:else if area === 'run'}
    <RunPage {game} />
  {:else if id === 'next' || id === 'daily'}
    <Onward {game} to={id} />
  {:else if id === 'themes'}
    <ThemesPage {game} />
  {:else if id}
    <NotFoundPage />
  {:else}
    <HubPage {game} />
  {/if}
</Identified>
