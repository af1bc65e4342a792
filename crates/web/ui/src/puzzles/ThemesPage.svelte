<!-- A game's themes, with those in which one is strong and weak. Each leads to its puzzles. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Fetched } from '../api/fetched.svelte';
  import { overviewOf } from '../api/puzzles';
  import type { GameKind, ThemeRecord } from '../api/types';
  import { themeName } from '../games/themes';
  import Awaited from '../kit/Awaited.svelte';
  import Page from '../kit/Page.svelte';
  import Cards from './Cards.svelte';
  import GameTabs from './GameTabs.svelte';
  import LinkCard from './LinkCard.svelte';
  import { nextPath, themesPath } from './paths';
  import { strengths } from './strengths';
  import { words } from './words';

  let { game }: { game: GameKind } = $props();

  const w = $derived(words());
  const overview = new Fetched(() => overviewOf(game));

  onMount(() => void overview.refresh());
</script>

{#snippet cards(title: string, themes: ThemeRecord[])}
  <Cards {title}>
    {#each themes as { theme, puzzles, tries, solved, performance } (theme)}
      {const help = $derived(
        [w.count(puzzles), tries > 0 && w.firstTries(solved, tries)].filter(Boolean).join(' · '),
      )}
      <LinkCard href={nextPath(game, theme)} title={themeName(theme)} {help}>
        {#if performance !== null}<span class="tag" title={w.performance}>{performance}</span>{/if}
      </LinkCard>
    {/each}
  </Cards>
{/snippet}

<Page width="62rem">
  <h1>{w.themes}</h1>
  <GameTabs {game} path={themesPath} />
  <Awaited answer={overview}>
    {#snippet children({ themes })}
      {const { strong, weak } = $derived(strengths(themes))}
      {#if strong.length > 0}
        {@render cards(w.weak, weak)}
        {@render cards(w.strong, strong)}
      {:else}
        <p class="empty">{w.tooFewTries}</p>
      {/if}
      {@render cards(w.allThemes, themes)}
    {/snippet}
  </Awaited>
</Page>
