<!-- Picks among the tournaments' pages, by the parts of the address. -->
<script lang="ts">
  import Identified from '../account/Identified.svelte';
  import { oneOf } from '../settings/stored';
  import Following from './Following.svelte';
  import ListPage from './ListPage.svelte';
  import PrintPage from './paper/PrintPage.svelte';
  import { SHEETS } from './paths';
  import PlanPage from './plan/PlanPage.svelte';
  import './tables.css';
  import TournamentPage from './TournamentPage.svelte';
  import Projector from './watch/Projector.svelte';

  let { id, part, detail }: { id?: string; part?: string; detail?: string } = $props();
</script>

<Identified>
  {#if id === undefined || id === 'past'}
    <ListPage over={id === 'past'} />
  {:else if id === 'new'}
    <PlanPage />
  {:else}
    <Following {id}>
      {#snippet children(field, followed)}
        {#if part === 'edit'}
          <PlanPage amended={{ tournament: field.tournament, followed }} />
        {:else if part === 'print'}
          <PrintPage {field} sheet={oneOf(detail, SHEETS, 'boards')} />
        {:else if part === 'projector'}
          <Projector {field} />
        {:else}
          <TournamentPage {field} {followed} code={detail} />
        {/if}
      {/snippet}
    </Following>
  {/if}
</Identified>
