<!-- A class's tournaments that are coming or recent, and the way to a new one. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Fetched } from '../api/fetched.svelte';
  import { get } from '../api/http';
  import Awaited from '../kit/Awaited.svelte';
  import Panel from '../kit/Panel.svelte';
  import { LIST_PATH, newForClassPath } from '../tournaments/paths';
  import TournamentRow from '../tournaments/TournamentRow.svelte';
  import { words } from './words';

  let { id, archived }: { id: string; archived: boolean } = $props();
  const w = $derived(words());
  const list = new Fetched(async () => {
    const page = (over: boolean) => get('/api/v1/tournaments', { query: { over, class: id } });
    return (await Promise.all([false, true].map(page))).flat();
  });

  onMount(() => void list.refresh());
</script>

<Panel title={w.tournaments} help={w.tournamentsHelp}>
  <Awaited answer={list}>
    {#snippet children(cards)}
      {#each cards as card (card.id)}
        <TournamentRow {card} />
      {:else}
        <p class="empty">{w.noTournaments}</p>
      {/each}
    {/snippet}
  </Awaited>
  <div class="buttons">
    {#if !archived}<a class="button" href={newForClassPath(id)}>{w.newTournament}</a>{/if}
    <a class="button bare" href={LIST_PATH}>{w.allTournaments}</a>
  </div>
</Panel>
