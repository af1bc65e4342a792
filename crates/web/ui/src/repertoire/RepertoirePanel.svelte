<!-- The way to the repertoire, with how much of it is due. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Fetched } from '../api/fetched.svelte';
  import Panel from '../kit/Panel.svelte';
  import { listRepertoires } from './requests';
  import { words } from './words';

  const list = new Fetched(listRepertoires);

  const w = $derived(words());
  const due = $derived((list.value ?? []).reduce((sum, card) => sum + card.due, 0));

  onMount(() => void list.refresh());
</script>

<Panel title={w.title} help={w.help}>
  <div class="buttons">
    <a class="button" href="/repertoire">
      {w.open}
      {#if due > 0}<span class="tag alarm">{w.due(due)}</span>{/if}
    </a>
  </div>
</Panel>
