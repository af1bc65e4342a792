<!-- A piece of homework at a glance: the teacher's note, its tasks, and the way on or the end. -->
<script lang="ts">
  import type { HomeworkSheet } from '../../api/types';
  import { workPath } from '../../classes/paths';
  import Page from '../../kit/Page.svelte';
  import ProgressBar from '../../kit/ProgressBar.svelte';
  import Cards from '../../puzzles/Cards.svelte';
  import LinkCard from '../../puzzles/LinkCard.svelte';
  import Heading from '../Heading.svelte';
  import { taskName } from '../naming';
  import { isOver, nextTask, progressText } from '../progress';
  import StateSign from '../StateSign.svelte';
  import { words } from '../words';

  let { sheet }: { sheet: HomeworkSheet } = $props();

  const w = $derived(words());
  const { card, tasks, cells } = $derived(sheet);
  const next = $derived(nextTask(cells));
  const done = $derived(cells.filter(isOver).length);
  const given_up = $derived(cells.filter(({ state }) => state === 'given_up').length);
  const progress = $derived(progressText({ done, given_up, tasks: tasks.length }));
  const hasAnswers = $derived(
    tasks.some(({ kind }, task) => kind === 'puzzle' && cells[task]?.state === 'given_up'),
  );
</script>

<div class="scroller">
  <Page width="44rem">
    <Heading {card} isFinished={next === undefined} back="/" />
    {#if next === undefined}
      <section class="card" role="status">
        <span class="seal" aria-hidden="true">✓</span>
        <h2>{w.finished}</h2>
        <p>{progress}</p>
        <p class="quiet">{hasAnswers ? w.withAnswers : w.finishedHelp}</p>
        <a class="button primary" href="/">{w.home}</a>
      </section>
    {:else}
      <ProgressBar label={progress} share={done / tasks.length} />
      <a class="button primary" href={workPath(card.id, next)}>
        {cells.every(({ state }) => state === 'untouched') ? w.begin : w.resume}
      </a>
    {/if}
    <Cards>
      {#each tasks as task, place (place)}
        {const state = $derived(cells[place]?.state ?? 'untouched')}
        <LinkCard
          href={workPath(card.id, place)}
          title="{place + 1}. {taskName(task)}"
          help={w.states[state]}
        >
          <StateSign {state} />
        </LinkCard>
      {/each}
    </Cards>
  </Page>
</div>

<style>
  .scroller {
    height: 100%;
    overflow-y: auto;
  }

  section {
    display: grid;
    justify-items: center;
    gap: 8px;
    padding: 24px 16px;
    text-align: center;
  }

  .seal {
    width: 4rem;
    border: 3px solid;
    border-radius: 50%;
    color: var(--good);
    font-size: 2.2rem;
    line-height: calc(4rem - 6px);
    animation: stamp 0.35s ease-out;
  }

  @keyframes stamp {
    from {
      opacity: 0;
      transform: scale(1.8) rotate(-15deg);
    }
  }
</style>
