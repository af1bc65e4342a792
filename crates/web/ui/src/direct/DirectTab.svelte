<!-- Sets up a direct game, and goes to its table when it begins. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Fetched } from '../api/fetched.svelte';
  import { get, post } from '../api/http';
  import type { DirectSetup } from '../api/types';
  import Columns from '../console/Columns.svelte';
  import Awaited from '../kit/Awaited.svelte';
  import { tablePath } from '../shell/paths';
  import { router } from '../shell/router.svelte';
  import Connection from './Connection.svelte';
  import Reports from './Reports.svelte';
  import SetupForm from './SetupForm.svelte';

  const ASK_EVERY_MS = 700;

  /** The table that there was when the page opened. */
  let earlier: string | null | undefined;

  const direct = new Fetched(async () => {
    const view = await get('/app/admin/direct');
    if (earlier === undefined) earlier = view.table;
    return view.needs_player ? post('/app/admin/direct/sit', {}) : view;
  });

  const refresh = () => direct.refresh();
  const start = (body: DirectSetup) => post('/app/admin/direct', { body }).then(refresh);
  const stop = () => post('/app/admin/direct/stop', {}).then(refresh);

  onMount(() => direct.poll(ASK_EVERY_MS));

  $effect(() => {
    const table = direct.value?.table;
    if (table && table !== earlier) router.go(tablePath(table));
  });
</script>

<Awaited answer={direct}>
  {#snippet children(view)}
    <Columns>
      {#if view.state !== 'playing' && view.state !== 'calling'}
        <SetupForm last={view.setup} onstart={start} />
        <div>
          <Connection {view} onstop={stop} />
          <Reports reports={view.reports} />
        </div>
      {:else}
        <Connection {view} onstop={stop} />
        <Reports reports={view.reports} />
      {/if}
    </Columns>
  {/snippet}
</Awaited>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: inherit;
  }
</style>
