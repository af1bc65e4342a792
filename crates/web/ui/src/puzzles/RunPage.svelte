<!-- A timed run: before it, during it and after it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Fetched } from '../api/fetched.svelte';
  import { latestRun } from '../api/puzzles';
  import type { GameKind } from '../api/types';
  import Awaited from '../kit/Awaited.svelte';
  import RunBoard from './RunBoard.svelte';
  import { Running } from './running.svelte';
  import RunSummary from './RunSummary.svelte';

  let { game }: { game: GameKind } = $props();

  const opened = new Fetched(async () => new Running(game, await latestRun(game)));

  onMount(() => void opened.refresh());
</script>

<Awaited answer={opened}>
  {#snippet children(running)}
    {#if running.shown}<RunBoard {running} {...running.shown} />{:else}<RunSummary {running} />{/if}
  {/snippet}
</Awaited>
