<!-- Finds any member or guest by name. -->
<script lang="ts">
  import { Fetched } from '../api/fetched.svelte';
  import { get } from '../api/http';
  import Awaited from '../kit/Awaited.svelte';
  import Field from '../kit/Field.svelte';
  import Panel from '../kit/Panel.svelte';
  import PeopleList from './PeopleList.svelte';
  import { words } from './words';

  const LONGEST_ANSWER = 200;

  let search = $state('');
  const found = new Fetched(() => get('/app/admin/people', { query: { search } }));
  const w = $derived(words().people);

  $effect(() => void found.refresh());
</script>

<Panel title={w.title}>
  <Field label={w.search} type="search" autocomplete="off" bind:value={search} />
  <Awaited answer={found}>
    {#snippet children(people)}
      <PeopleList {people} onchange={() => found.refresh()} />
      {#if people.length >= LONGEST_ANSWER}<p class="quiet">{w.more(people.length)}</p>{/if}
    {/snippet}
  </Awaited>
</Panel>
