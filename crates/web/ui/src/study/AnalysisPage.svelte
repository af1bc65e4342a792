<!-- An analysis board: a record's page for moves that no record holds. The address keeps them. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Fetched } from '../api/fetched.svelte';
  import { explain } from '../api/refusals';
  import DeadEnd from '../kit/DeadEnd.svelte';
  import Waiting from '../kit/Waiting.svelte';
  import Replay from '../record/Replay.svelte';
  import { here } from '../shell/router.svelte';
  import { openUnsaved } from './unsaved';
  import { words } from './words';

  const viewer = new Fetched(() => openUnsaved(here().search));

  onMount(() => void viewer.refresh());
</script>

{#if viewer.value}
  <Replay viewer={viewer.value} />
{:else if viewer.trouble}
  <DeadEnd title={words().badAddress} help={explain(viewer.trouble)}>
    <a class="button primary" href="/editor{here().search}">{words().setUp}</a>
  </DeadEnd>
{:else}
  <Waiting />
{/if}
