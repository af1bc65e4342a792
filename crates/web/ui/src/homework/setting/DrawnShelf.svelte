<!-- Puzzles drawn by chance, by theme and difficulty. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Fetched } from '../../api/fetched.svelte';
  import { overviewOf } from '../../api/puzzles';
  import type { GameKind, PuzzleView, Theme } from '../../api/types';
  import { themeName } from '../../games/themes';
  import Awaited from '../../kit/Awaited.svelte';
  import Retry from '../../kit/Retry.svelte';
  import type { Selection } from './draft.svelte';
  import Previews from './Previews.svelte';
  import { BANDS, choosePuzzles, type Band } from './puzzles';
  import Select from './Select.svelte';
  import { words } from './words';

  let { game, chosen }: { game: GameKind; chosen: Selection<PuzzleView> } = $props();

  const COUNTS = [3, 5, 10, 15, 20, 30];

  let theme = $state<Theme | null>(null);
  let band = $state<Band>('first');
  let count = $state(10);

  const w = $derived(words());
  const overview = new Fetched(() => overviewOf(game));
  const themes = $derived(
    (overview.value?.themes ?? []).map((it): [Theme, string] => [it.theme, themeName(it.theme)]),
  );
  const drawn = new Fetched(() => choosePuzzles({ game, theme, count, ...BANDS[band] }));

  onMount(() => void overview.refresh());

  // The request reads the choices, so a change to any of them draws again.
  $effect(() => void drawn.refresh());
</script>

<div class="buttons">
  <Select label={w.theme} options={[[null, w.anyTheme], ...themes]} bind:value={theme} />
  <Select
    label={w.difficulty}
    options={Object.entries(w.bands) as [Band, string][]}
    bind:value={band}
  />
  <Select label={w.count} options={COUNTS.map((it) => [it, String(it)])} bind:value={count} />
</div>
{#if overview.trouble}<Retry trouble={overview.trouble} onretry={() => overview.refresh()} />{/if}
<Awaited answer={drawn}>
  {#snippet children(puzzles)}
    {#if puzzles.length === 0}
      <p class="empty">{w.noneFit}</p>
    {:else}
      <Previews {puzzles} {chosen}>
        <button class="button" onclick={() => drawn.refresh()}>{w.drawAgain}</button>
      </Previews>
    {/if}
  {/snippet}
</Awaited>
