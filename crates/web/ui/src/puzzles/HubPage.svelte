<!-- One game's ways to play puzzles. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Fetched } from '../api/fetched.svelte';
  import { overviewOf } from '../api/puzzles';
  import type { GameKind } from '../api/types';
  import { reach } from '../device/reach.svelte';
  import Awaited from '../kit/Awaited.svelte';
  import Page from '../kit/Page.svelte';
  import Cards from './Cards.svelte';
  import { bookTitle } from './collections';
  import GameTabs from './GameTabs.svelte';
  import LinkCard from './LinkCard.svelte';
  import NewSetDialog from './NewSetDialog.svelte';
  import {
    collectionPath,
    coursePath,
    dailyPath,
    duePath,
    hubPath,
    nextPath,
    runPath,
    themesPath,
  } from './paths';
  import RatingChange from './RatingChange.svelte';
  import { words } from './words';

  let { game }: { game: GameKind } = $props();

  let isBringing = $state(false);

  const w = $derived(words());
  const overview = new Fetched(() => overviewOf(game));

  onMount(() => void overview.refresh());
</script>

<Page width="62rem">
  <h1 class="kai">{w.puzzles}</h1>
  <GameTabs {game} path={hubPath} />
  <Awaited answer={overview}>
    {#snippet children(it)}
      <div class="card standing">
        <div class="grow">
          <p class="rating"><RatingChange rating={it.rating} /></p>
          <p class="quiet">{w.rating} · {w.solvedOf(it.solved, it.puzzles)}</p>
        </div>
        <a class="button primary" href={nextPath(game)}>{w.solve}</a>
      </div>
      <Cards>
        <LinkCard
          href={collectionPath(game)}
          title={w.ladder}
          help={w.ladderHelp(it.stage, it.stages)}
        />
        <LinkCard href={dailyPath(game)} title={w.daily} help={w.dailyHelp} />
        <LinkCard href={runPath(game)} title={w.run} help={w.runHelp(it.best_run)} />
        <LinkCard href={duePath()} title={w.due} help={w.dueHelp}>
          {#if it.due > 0}<span class="tag alarm">{it.due}</span>{/if}
        </LinkCard>
        <LinkCard href={themesPath(game)} title={w.themes} help={w.themesHelp} />
        <LinkCard href={coursePath(game)} title={w.newcomer} help={w.newcomerHelp} />
      </Cards>
      {#if it.books.length > 0}
        <Cards title={w.classics}>
          {#each it.books as { book, solved, puzzles } (book.id)}
            <LinkCard
              href={collectionPath(book.id)}
              title={bookTitle(book)}
              help="{book.year} · {w.solvedOf(solved, puzzles)}"
            />
          {/each}
        </Cards>
      {/if}
      {#if !reach.isOut}
        <Cards title={w.own}>
          {#if it.loose > 0}<LinkCard
              href={collectionPath('mine')}
              title={w.loose}
              help={w.count(it.loose)}
            />{/if}
          {#each it.sets as { id, title, problems, proved } (id)}
            <LinkCard
              href={collectionPath(id)}
              title={title || w.untitled}
              help={w.provedOf(proved, problems)}
            />
          {/each}
        </Cards>
        <p class="quiet">{w.ownHelp}</p>
        <div class="buttons">
          <a class="button" href="/editor">{w.setUp}</a>
          <button class="button" onclick={() => (isBringing = true)}>{w.bringBook}</button>
        </div>
      {/if}
    {/snippet}
  </Awaited>
</Page>

{#if isBringing}<NewSetDialog onclose={() => (isBringing = false)} />{/if}

<style>
  .standing {
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 12px 14px;
    border-left: 4px solid var(--accent);
  }

  .rating {
    font-size: 1.6rem;
    font-weight: 600;
    line-height: 1.2;
  }
</style>
