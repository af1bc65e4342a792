<!-- Begins a drill of the repertoire that the address names. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Fetched } from '../api/fetched.svelte';
  import DeadEnd from '../kit/DeadEnd.svelte';
  import Waiting from '../kit/Waiting.svelte';
  import NotFoundPage from '../shell/NotFoundPage.svelte';
  import { router } from '../shell/router.svelte';
  import Refused from '../study/Refused.svelte';
  import { Drill } from './drill.svelte';
  import DrillBoard from './DrillBoard.svelte';
  import { extendPath, readName } from './paths';
  import { repertoireTitle } from './repertoire-text';
  import { words } from './words';

  /** `game` is a pool. */
  let { game }: { game: string } = $props();

  const w = $derived(words());
  const name = $derived(readName(game, new URLSearchParams(router.query).get('side')));
  const drill = $derived(name && new Fetched(() => Drill.open(name)));

  // News of the account must not begin the drill again.
  $effect(() => {
    if (drill) untrack(() => void drill.refresh());
  });
</script>

{#if !name || !drill}
  <NotFoundPage />
{:else if drill.value === 'empty'}
  <DeadEnd title={w.noLines} help={w.howToAdd}>
    <a class="button primary" href={extendPath(name)}>{w.toBoard}</a>
  </DeadEnd>
{:else if drill.value}
  <DrillBoard drill={drill.value} />
{:else if drill.trouble}
  <DeadEnd title={repertoireTitle(name)} help="">
    <Refused trouble={drill.trouble} onretry={() => drill.refresh()} />
  </DeadEnd>
{:else}
  <Waiting />
{/if}
