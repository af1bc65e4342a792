<!-- A class's homework, the newest first, with how many pupils have finished each. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { get } from '../api/http';
  import { live } from '../api/live.svelte';
  import type { ClassView } from '../api/types';
  import { gridPath, newHomeworkPath } from '../classes/paths';
  import { day } from '../i18n/dates';
  import Awaited from '../kit/Awaited.svelte';
  import Cards from '../puzzles/Cards.svelte';
  import HomeworkLink from './HomeworkLink.svelte';
  import { LOOK_EVERY_MS } from './marking/polling';
  import { words } from './marking/words';

  let { view }: { view: ClassView } = $props();

  const w = $derived(words());
  const { id, archived } = $derived(view.card);
  const homework = live('homework', () => get('/api/v1/classes/{id}/homework', { id }));

  onMount(() => homework.poll(LOOK_EVERY_MS));
</script>

<div>
  {#if !archived}<p><a class="button primary" href={newHomeworkPath(id)}>{w.set}</a></p>{/if}
  <Awaited answer={homework}>
    {#snippet children(all)}
      <Cards>
        {#each all as it (it.id)}
          <HomeworkLink
            href={gridPath(id, it.id)}
            card={it}
            about={w.setOn(day(it.set_at))}
            progress={w.finishedOf(it.finished, it.pupils)}
            share={it.finished / Math.max(it.pupils, 1)}
          />
        {/each}
      </Cards>
      {#if all.length === 0}<p class="empty">{w.noHomework}</p>{/if}
    {/snippet}
  </Awaited>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
</style>
