<!-- What has been done in a tournament, newest first. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Paged } from '../../api/fetched.svelte';
  import { get } from '../../api/http';
  import type { Tournament, TournamentAct } from '../../api/types';
  import ListEnd from '../../kit/ListEnd.svelte';
  import { entrantName } from '../field';
  import { moment } from '../naming';
  import { actDetail, actTitle } from './acts';
  import { words } from './words';

  const PAGE_LENGTH = 100;

  let { tournament }: { tournament: Tournament } = $props();
  const seq = $derived(tournament.seq);
  const read = (before?: number) =>
    get('/api/v1/tournaments/{id}/log', { id: tournament.id, query: { before } });
  const log = new Paged<TournamentAct>(PAGE_LENGTH, (last) => read(last?.seq));

  /** If this fails, the next change brings these acts too. */
  async function catchUp() {
    if (log.items.length === 0) return;
    const latest = await read().catch(() => []);
    const known = log.items[0]?.seq ?? 0;
    const fresh = latest.filter((act) => act.seq > known);
    if (fresh.length < PAGE_LENGTH) log.items = [...fresh, ...log.items];
    else [log.items, log.state] = [fresh, 'more'];
  }

  $effect(() => {
    void seq;
    void untrack(catchUp);
  });
</script>

{#if log.items.length > 0}
  <ol class="rows card">
    {#each log.items as act (act.seq)}
      <li>
        <p class="grow"><b>{actTitle(act)}</b> {actDetail(tournament, act)}</p>
        <p class="quiet">{act.by ? entrantName(act.by) : words().byItself} · {moment(act.at)}</p>
      </li>
    {/each}
  </ol>
{/if}
<ListEnd list={log} empty={words().empty} />

<style>
  ol {
    padding: 4px 16px;
    overflow-wrap: anywhere;
  }

  li {
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 16px;
  }

  .grow {
    flex-basis: 22rem;
  }

  b {
    margin-right: 4px;
    font-weight: 600;
  }
</style>
