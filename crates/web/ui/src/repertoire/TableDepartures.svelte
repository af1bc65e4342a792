<!-- Where a table's game left the player's repertoire: under the moves if there is room, else behind a button. -->
<script lang="ts">
  import Dialog from '../kit/Dialog.svelte';
  import DepartureList from './DepartureList.svelte';
  import { followDepartures } from './followed-departures.svelte';
  import { words } from './words';

  let { record, ongo }: { record: string; ongo(plies: number): void } = $props();

  let isOpen = $state(false);

  const departures = followDepartures(() => record);

  function go(plies: number) {
    isOpen = false;
    ongo(plies);
  }
</script>

{#if departures.all.length > 0}
  <div class="card"><DepartureList departures={departures.all} {ongo} /></div>
  <button class="button" onclick={() => (isOpen = true)}>{words().short}</button>
{/if}
{#if isOpen}
  <Dialog title={words().title} narrow onclose={() => (isOpen = false)}>
    <DepartureList departures={departures.all} ongo={go} />
  </Dialog>
{/if}

<style>
  .card {
    display: none;
    margin-top: 8px;
    padding: 8px 14px;
  }

  .button {
    min-height: 32px;
    padding: 0 10px;
    font-size: 0.875rem;
  }

  @media (orientation: landscape) and (min-width: 900px) and (min-height: 600px) {
    .card {
      display: block;
    }

    .button {
      display: none;
    }
  }
</style>
