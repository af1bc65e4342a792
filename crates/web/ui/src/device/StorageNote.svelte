<!-- Says whether the browser will keep what the device has stored. -->
<script lang="ts">
  import { Refusal } from '../api/http';
  import Trouble from '../kit/Trouble.svelte';
  import { readiness } from './readiness.svelte';
  import { words } from './words';

  const { storage } = $derived(readiness);

  void readiness.askToPersist();
</script>

{#if storage === 'unavailable'}
  <Trouble trouble={new Refusal('no_storage')} />
{:else if storage}
  <p class="quiet">{words()[storage]}</p>
{/if}
