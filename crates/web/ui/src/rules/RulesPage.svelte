<!-- The illustrated rules of one game, with tabs that lead to the others. -->
<script lang="ts">
  import type { GameKind } from '../api/types';
  import { GAMES } from '../games/games';
  import { gameWords } from '../games/words';
  import LinkTabs from '../kit/LinkTabs.svelte';
  import { firstGame } from '../new-game/first-game';
  import NewGameDialog from '../new-game/NewGameDialog.svelte';
  import Keys from './Keys.svelte';
  import LessonCard from './LessonCard.svelte';
  import { words } from './words';

  let { game }: { game: GameKind } = $props();

  let trying = $state(false);

  const guide = $derived(words().guides[game]);
  const tabs = $derived(
    GAMES.map((it) => ({
      name: gameWords().games[it],
      href: `/rules/${it}`,
      current: it === game,
    })),
  );
</script>

<div class="rules">
  <div class="tabs"><LinkTabs label={words().tabs} {tabs} /></div>
  <h1 class="kai">{words().heading(gameWords().games[game])}</h1>
  <p class="summary">{guide.summary}</p>

  {#each guide.chapters as { title, lessons } (title)}
    <section>
      <h2 class="kai">{title}</h2>
      {#each lessons as lesson, i (lesson.title)}
        <LessonCard {game} {lesson} wide={i % 2 === 0 && i === lessons.length - 1} />
      {/each}
    </section>
  {/each}
  <section>
    <h2 class="kai">{words().controls}</h2>
    <Keys {guide} />
  </section>
  <button class="button primary" onclick={() => (trying = true)}>{words().play}</button>
</div>

{#if trying}<NewGameDialog
    {game}
    opponent="computer"
    chosen={firstGame(game)}
    onclose={() => (trying = false)}
  />{/if}

<style>
  .rules {
    max-width: 1120px;
    margin: 0 auto;
    padding: 28px 28px 56px;
  }

  .tabs {
    max-width: 380px;
  }

  h1 {
    margin: 26px 0 6px;
    font-size: 2.1rem;
  }

  .summary {
    color: var(--quiet);
    font-size: 1.1rem;
  }

  section {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 16px;
    margin: 36px 0 28px;
  }

  h2 {
    grid-column: 1 / -1;
    padding-left: 12px;
    border-left: 4px solid var(--accent);
    font-size: 1.5rem;
  }

  @media (max-width: 999px) {
    .rules {
      max-width: 720px;
      padding: 14px 12px 36px;
    }

    h1 {
      margin-top: 18px;
      font-size: 1.7rem;
    }

    section {
      grid-template-columns: minmax(0, 1fr);
      gap: 12px;
      margin-top: 26px;
    }
  }
</style>
