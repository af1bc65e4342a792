<!-- Says where a record left the reader's repertoire, and who left it. Nothing if they have none. -->
<script lang="ts">
  import DepartureList from './DepartureList.svelte';
  import { followDepartures } from './followed-departures.svelte';

  /** `ongo` shows the position after so many plies. */
  let { record, ongo }: { record: string; ongo?(plies: number): void } = $props();

  const departures = followDepartures(() => record);
</script>

<DepartureList departures={departures.all} {ongo} />
