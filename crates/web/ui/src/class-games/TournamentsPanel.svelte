<!-- The way to a new tournament for a class, and to those that there are. -->
<script lang="ts">
  import Panel from '../kit/Panel.svelte';
  import { LIST_PATH, newForClassPath } from '../tournaments/paths';
  import { words } from './words';

  let { id, archived }: { id: string; archived: boolean } = $props();
  const w = $derived(words());
</script>

<Panel title={w.tournaments} help={w.tournamentsHelp}>
  <div class="buttons">
    {#if !archived}<a class="button" href={newForClassPath(id)}>{w.newTournament}</a>{/if}
    <a class="button bare" href={LIST_PATH}>{w.allTournaments}</a>
  </div>
</Panel>
