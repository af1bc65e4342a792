<!-- What an import brought in, and each thing that it could not. -->
<script lang="ts">
  import type { ImportView } from '../../api/types';
  import { collectionPath } from '../../collections/paths';
  import { recordPath } from '../../shell/paths';
  import { placeText } from './causes';
  import { isRunning } from './importer.svelte';
  import Problems from './Problems.svelte';
  import ReportList from './ReportList.svelte';
  import { words } from './words';

  let { view }: { view: ImportView } = $props();

  const COUNTS = ['stored', 'duplicates', 'refused', 'warned'] as const;
  const w = $derived(words());
  const fruitless = $derived(view.status === 'done' && view.stored + view.duplicates === 0);
</script>

<p class={{ unseen: isRunning(view), trouble: view.status !== 'done' || fruitless }} role="status">
  {fruitless ? w.nothing : w.stages[view.status]}
</p>
<dl>
  {#each COUNTS as count (count)}
    <div class={[count, { some: view[count] > 0 }]}>
      <dt>{w.counts[count]}</dt>
      <dd>{view[count].toLocaleString('en')}</dd>
    </div>
  {/each}
</dl>
{#if !isRunning(view)}
  <ReportList title={w.collections} items={view.collections} count={view.collections.length}>
    {#snippet children({ id, title })}<a href={collectionPath(id)}>{title}</a>{/snippet}
  </ReportList>
  {#if view.unshelved > 0}<p class="trouble">{w.unshelved(view.unshelved)}</p>{/if}
  {#if view.listed > 0}<p>{w.nowListed(view.listed)}</p>{/if}
  {#if view.duplicates > 0}<p class="quiet">{w.duplicatesHelp}</p>{/if}
  <Problems title={w.counts.refused} problems={view.problems} count={view.refused} />
  <Problems title={w.counts.warned} problems={view.warnings} count={view.warned} />
  <ReportList title={w.counts.duplicates} items={view.skipped} count={view.duplicates}>
    {#snippet children({ file, game, name, twin, listed })}
      <p class="quiet">{placeText({ file, game, ply: null })}</p>
      <p>
        {name}
        <!-- The report is put away when this page is left. -->
        <a href={recordPath(twin)} target="_blank">{listed ? w.twinListed : w.twin}</a>
      </p>
    {/snippet}
  </ReportList>
{/if}

<style>
  [role='status'] {
    font-size: 1rem;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 6px;
    margin: 0;
  }

  div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
    padding: 8px 2px;
    border-radius: var(--radius-small);
    background: var(--page);
    color: var(--quiet);
    font-size: 0.8125rem;
    text-align: center;
  }

  dd {
    margin: 0;
    font-size: 1.2rem;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }

  .some dd {
    color: var(--ink);
  }

  .some.stored dd {
    color: var(--good);
  }

  .some.refused dd {
    color: var(--accent);
  }
</style>
