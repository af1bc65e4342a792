<!-- One game's lessons, in chapters, with those that are done. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Fetched } from '../api/fetched.svelte';
  import { courseOf } from '../api/puzzles';
  import type { GameKind } from '../api/types';
  import { language } from '../i18n/language.svelte';
  import Awaited from '../kit/Awaited.svelte';
  import Page from '../kit/Page.svelte';
  import ProgressBar from '../kit/ProgressBar.svelte';
  import Cards from '../puzzles/Cards.svelte';
  import GameTabs from '../puzzles/GameTabs.svelte';
  import LinkCard from '../puzzles/LinkCard.svelte';
  import { coursePath, lessonPath } from '../puzzles/paths';
  import { words } from './words';

  let { game }: { game: GameKind } = $props();

  const w = $derived(words());
  const course = new Fetched(() => courseOf(game));

  onMount(() => void course.refresh());
</script>

<Page width="62rem">
  <h1 class="kai">{w.learn}</h1>
  <GameTabs {game} path={coursePath} />
  <Awaited answer={course}>
    {#snippet children({ chapters })}
      {const all = $derived(chapters.flatMap(({ lessons }) => lessons))}
      {const count = $derived(all.filter((it) => it.is_finished).length)}
      {const next = $derived(
        all.find((it) => it.done < it.exercises) ?? all.find((it) => !it.is_finished),
      )}
      <ProgressBar label={w.finishedOf(count, all.length)} share={count / all.length} />
      <div class="buttons">
        {#if next}
          <a class="button primary" href={lessonPath(game, next.id)}>
            {count > 0 ? w.resume : w.begin} · {next.title[language.current]}
          </a>
        {/if}
        <a class="button" href="/rules/{game}">{w.rules}</a>
      </div>
      {#each chapters as { title, lessons } (title.en)}
        <Cards title={title[language.current]}>
          {#each lessons as { id, title, done, exercises, has_game, is_finished } (id)}
            {const help = $derived(
              [w.exercises(done, exercises), has_game && !is_finished && w.withGame]
                .filter(Boolean)
                .join(' · '),
            )}
            <LinkCard href={lessonPath(game, id)} title={title[language.current]} {help}>
              {#if is_finished}<span role="img" aria-label={w.finished}>✓</span>{/if}
            </LinkCard>
          {/each}
        </Cards>
      {/each}
    {/snippet}
  </Awaited>
</Page>

<style>
  span {
    color: var(--good);
    font-size: 1.3rem;
    font-weight: 700;
  }
</style>
