<!-- A pupil's homework, for the top of the home page. What is finished is folded away. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { get } from '../api/http';
  import { live } from '../api/live.svelte';
  import type { Assignment } from '../api/types';
  import { workPath } from '../classes/paths';
  import Awaited from '../kit/Awaited.svelte';
  import Folded from '../kit/Folded.svelte';
  import Cards from '../puzzles/Cards.svelte';
  import HomeworkLink from './HomeworkLink.svelte';
  import { byUrgency, isFinished, progressText } from './progress';
  import { words } from './words';

  const w = $derived(words());
  const homework = live('homework', () => get('/api/v1/homework'));

  onMount(() => void homework.refresh());
</script>

{#snippet cards(list: Assignment[])}
  <Cards>
    {#each list as it (it.id)}
      <HomeworkLink
        href={workPath(it.id)}
        card={it}
        about={[it.class_name, it.note].filter(Boolean).join(' · ')}
        progress={progressText(it)}
        share={it.done / it.tasks}
        action={isFinished(it) ? undefined : it.done > 0 ? w.resume : w.begin}
      />
    {/each}
  </Cards>
{/snippet}

<Awaited answer={homework}>
  {#snippet children(all)}
    {const open = $derived(all.filter((it) => !isFinished(it)).sort(byUrgency))}
    {const finished = $derived(all.filter(isFinished))}
    {#if all.length > 0}
      <section aria-label={w.mine}>
        {#if open.length > 0}
          <h2>{w.mine}</h2>
          {@render cards(open)}
        {:else}
          <p class="quiet">{w.allDone}</p>
        {/if}
        {#if finished.length > 0}
          <Folded label={w.finishedWork(finished.length)}>{@render cards(finished)}</Folded>
        {/if}
      </section>
    {/if}
  {/snippet}
</Awaited>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    margin-bottom: 20px;
  }

  h2 {
    font-size: 1.3rem;
  }
</style>
