<!-- The first page: what is next, the games to choose from, and the unfinished ones. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { club } from '../api/club.svelte';
  import { Fetched } from '../api/fetched.svelte';
  import { get } from '../api/http';
  import type { GameKind, Snapshot } from '../api/types';
  import { reach } from '../device/reach.svelte';
  import { GAMES } from '../games/games';
  import Loaded from '../kit/Loaded.svelte';
  import WhenVisible from '../kit/WhenVisible.svelte';
  import type { Opponent } from '../new-game/setup';
  import { preferences } from '../settings/preferences.svelte';
  import { DIRECT_PATH } from '../shell/paths';
  import GameCard from './GameCard.svelte';
  import MastersLink from './MastersLink.svelte';
  import UnfinishedGames from './UnfinishedGames.svelte';
  import UpNext from './UpNext.svelte';
  import { words } from './words';

  const COUNT_EVERY_MS = 15_000;

  const tallies = new Fetched(async () => (reach.isOut ? [] : get('/app/hall/tallies')));
  let chosen = $state.raw<{ game: GameKind; opponent: Opponent } | null>(null);
  let unfinished = $state.raw<Snapshot[] | null>(null);
  let shelf: HTMLElement;

  const loadDialog = () => import('../new-game/NewGameDialog.svelte');
  /** A failure is reported if the dialog is then asked for. */
  const prefetchDialog = () => void loadDialog().catch(() => {});

  onMount(() => tallies.poll(COUNT_EVERY_MS));
</script>

<svelte:body onpointerdown={prefetchDialog} onkeydown={prefetchDialog} />

<div class="home">
  {#if club.user?.pupil && !reach.isOut}
    <Loaded part={import('../homework/Assignments.svelte')}>
      {#snippet children(Assignments)}<Assignments />{/snippet}
    </Loaded>
  {/if}
  <UpNext tables={unfinished} />
  <div class="head">
    <h1 class={['kai one-line grow', { crowded: unfinished?.length }]}>{words().heading}</h1>
    <!-- The list itself stays below, so that its arrival moves no button. -->
    {#if unfinished?.length}
      <button class="tag alarm" onclick={() => shelf.scrollIntoView()}>
        {words().toUnfinished(unfinished.length)} ↓
      </button>
    {/if}
    <button
      class={['elder button', { primary: preferences.elder }]}
      aria-pressed={preferences.elder}
      onclick={() => (preferences.elder = !preferences.elder)}
    >
      {words().elder}
    </button>
  </div>
  <div class="games">
    {#each GAMES as game (game)}
      <GameCard
        {game}
        tallies={tallies.value ?? []}
        onchoose={(opponent) => (chosen = { game, opponent })}
      />
    {/each}
  </div>
  {#if chosen}
    {const choice = $derived(chosen)}
    <Loaded floats part={loadDialog()}>
      {#snippet children(NewGameDialog)}
        <NewGameDialog {...choice} onclose={() => (chosen = null)} />
      {/snippet}
    </Loaded>
  {/if}
  <MastersLink />
  {#if club.user?.admin && !reach.isOut}<p><a href={DIRECT_PATH}>{words().direct}</a></p>{/if}
  <div bind:this={shelf}><UnfinishedGames bind:tables={unfinished} /></div>
  <div class="daily">
    <WhenVisible margin="0px">
      <Loaded part={import('../puzzles/DailyPuzzles.svelte')}>
        {#snippet children(DailyPuzzles)}<DailyPuzzles />{/snippet}
      </Loaded>
    </WhenVisible>
  </div>
</div>

<style>
  .home {
    max-width: 1200px;
    margin: 0 auto;
    padding: 20px 28px 48px;
  }

  /* A pupil's homework comes first, and would push down whatever was shown before it. */
  .home > :global([role='status'] ~ *) {
    visibility: hidden;
  }

  .head {
    display: flex;
    align-items: center;
    gap: 6px;
    margin-bottom: 16px;
  }

  h1 {
    font-size: 2.1rem;
  }

  .tag {
    margin: -8px 0;
    padding: 7px 10px;
    font-size: min(0.8125rem, 4vw);
  }

  .elder {
    flex: none;
    min-height: 36px;
    padding: 0 8px;
    font-size: min(1rem, 4.4vw);
  }

  p {
    margin-top: 16px;
  }

  .daily {
    min-height: 10rem;
    margin-top: 24px;
  }

  .games {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 24px;
  }

  @media (max-width: 859px) {
    .home {
      max-width: 560px;
      padding: 10px 12px 32px;
    }

    .head {
      margin-bottom: 12px;
    }

    h1 {
      font-size: min(1.55rem, 6.2vw);
    }

    .crowded {
      font-size: min(1.55rem, 4.2vw);
    }

    .games {
      grid-template-columns: minmax(0, 1fr);
      gap: 12px;
    }
  }
</style>
