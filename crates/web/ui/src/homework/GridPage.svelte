<!-- How a piece of homework is going: its grid, live, and what a teacher can do with it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { get, post } from '../api/http';
  import { live } from '../api/live.svelte';
  import { href } from '../api/routes';
  import type { PupilView, WorkState } from '../api/types';
  import { classPath } from '../classes/paths';
  import { language } from '../i18n/language.svelte';
  import Confirm from '../kit/Confirm.svelte';
  import Page from '../kit/Page.svelte';
  import Trouble from '../kit/Trouble.svelte';
  import { router } from '../shell/router.svelte';
  import Admitted from './Admitted.svelte';
  import Heading from './Heading.svelte';
  import CellDialog from './marking/CellDialog.svelte';
  import EditDialog from './marking/EditDialog.svelte';
  import GridTable from './marking/GridTable.svelte';
  import { LOOK_EVERY_MS } from './marking/polling';
  import TeachButton from './marking/TeachButton.svelte';
  import { words } from './marking/words';
  import { isOver, missedBy } from './progress';
  import StateSign from './StateSign.svelte';
  import { words as shared } from './words';

  let { homework: id }: { homework: string } = $props();

  let dialog = $state<'edit' | 'delete' | null>(null);
  let opened = $state.raw<{ pupil: PupilView; place: number } | null>(null);
  let trouble = $state.raw<unknown>(null);

  const w = $derived(words());
  const answer = live('homework', () => get('/api/v1/homework/{id}/grid', { id }));

  onMount(() => answer.poll(LOOK_EVERY_MS));

  function remove(then: string) {
    post('/app/homework/{id}/delete', { id }).then(
      () => router.go(then, { replace: true }),
      (error) => (trouble = error),
    );
  }
</script>

<Admitted {answer}>
  {#snippet children(grid)}
    {const { card, tasks, rows, archived } = $derived(grid)}
    {const back = $derived(classPath(card.class, 'homework'))}
    {const finished = $derived(rows.filter(({ cells }) => cells.every(isOver)).length)}
    <Page width="{Math.max(56, 12 + tasks.length * 4.2)}rem">
      <Heading {card} isFinished={finished === rows.length} {back} />
      <div class="buttons">
        <TeachButton
          id={card.class}
          source={{ kind: 'homework', homework: id, task: null }}
          label={w.teachMissed}
          primary
          disabled={archived ||
            !tasks.some(({ kind }, place) => kind === 'puzzle' && missedBy(grid, place) > 0)}
        />
        <a
          class="button"
          download
          href={href('/api/v1/homework/{id}/export', { id, query: { lang: language.current } })}
        >
          {w.csv}
        </a>
        <button class="button" disabled={archived} onclick={() => (dialog = 'edit')}>
          {w.edit}
        </button>
        <button class="button danger" onclick={() => (dialog = 'delete')}>{w.delete}</button>
      </div>
      <Trouble {trouble} />
      {#if rows.length === 0}
        <p class="empty">{w.nobody}</p>
      {:else}
        <p role="status">{w.finishedOf(finished, rows.length)}</p>
        <GridTable {grid} onopen={(pupil, place) => (opened = { pupil, place })} />
        <p class="quiet legend">
          {#each Object.entries(shared().states) as [state, name] (state)}
            <span><StateSign state={state as WorkState} /> {name}</span>
          {/each}
          <span>{w.legend}</span>
        </p>
      {/if}
    </Page>
    {#if opened}
      <CellDialog {id} {...opened} onclose={() => (opened = null)} />
    {:else if dialog === 'edit'}
      <EditDialog {card} onsaved={() => answer.refresh()} onclose={() => (dialog = null)} />
    {:else if dialog === 'delete'}
      <Confirm question={w.deleting} onyes={() => remove(back)} onclose={() => (dialog = null)} />
    {/if}
  {/snippet}
</Admitted>

<style>
  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 14px;
  }
</style>
