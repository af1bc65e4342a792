<!-- The club at this moment: its load, who is online, and the live tables. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Fetched } from '../api/fetched.svelte';
  import { get } from '../api/http';
  import type { Overview } from '../api/types';
  import Awaited from '../kit/Awaited.svelte';
  import Panel from '../kit/Panel.svelte';
  import Columns from './Columns.svelte';
  import Engines from './Engines.svelte';
  import FirstSteps from './FirstSteps.svelte';
  import LiveTables from './LiveTables.svelte';
  import PeopleList from './PeopleList.svelte';
  import { words } from './words';

  const ASK_EVERY_MS = 3_000;

  const overview = new Fetched(() => get('/app/admin/overview'));
  const onchange = () => overview.refresh();
  const w = $derived(words().now);

  function figures(now: Overview): [string, string | number][] {
    const minutes = Math.floor(now.uptime_seconds / 60);
    return [
      [w.online, now.online.length],
      [w.tables, now.tables.length],
      [w.sockets, now.sockets],
      [w.searches, now.searches_waiting],
      [w.memory, now.memory_bytes === null ? '–' : `${Math.round(now.memory_bytes / 2 ** 20)} MiB`],
      [w.uptime, w.span(Math.floor(minutes / 60), minutes % 60)],
    ];
  }

  onMount(() => overview.poll(ASK_EVERY_MS));
</script>

<Awaited answer={overview}>
  {#snippet children(now)}
    <dl class="card">
      {#each figures(now) as [name, figure] (name)}
        <div>
          <dt class="quiet">{name}</dt>
          <dd>{figure}</dd>
        </div>
      {/each}
    </dl>
    <Columns>
      <Panel title={w.online}>
        {const byName = $derived(
          [...now.online].sort((a, b) => a.name.localeCompare(b.name, 'zh')),
        )}
        <PeopleList people={byName} {onchange} />
      </Panel>
      <Panel title={w.tables}><LiveTables tables={now.tables} {onchange} /></Panel>
    </Columns>
    {#if now.online.length <= 1}<FirstSteps />{/if}
    {#if now.engines.length > 0}<Engines engines={now.engines} />{/if}
  {/snippet}
</Awaited>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 12px 8px;
    margin: 0;
    padding: 16px 8px;
    text-align: center;
  }

  dl div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
  }

  dd {
    margin: 0;
    font-size: clamp(1.05rem, 2.4vw, 1.5rem);
    font-weight: 600;
  }

  @media (min-width: 800px) {
    dl {
      grid-template-columns: repeat(6, minmax(0, 1fr));
    }
  }
</style>
