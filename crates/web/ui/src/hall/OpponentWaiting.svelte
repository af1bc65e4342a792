<!-- Says that an opponent is waiting at a table that we have left. -->
<script lang="ts">
  import type { Snapshot } from '../api/types';
  import { placeName, playerName } from '../games/naming';
  import { nearSeat, otherSeat } from '../games/seats';
  import { tablePath } from '../shell/paths';
  import AlertCard from './AlertCard.svelte';
  import { words } from './words';

  let { table, slim, onlater }: { table: Snapshot; slim: boolean; onlater(): void } = $props();
  const opponent = $derived(playerName(table, otherSeat(nearSeat(table))));
  const hasBegun = $derived(table.clock !== null && table.seats[nearSeat(table)].has_moved);
  const title = $derived(hasBegun ? words().isPlaying(opponent) : words().hasSat(opponent));
</script>

{#snippet back()}<a class="button primary" href={tablePath(table.id)}>{words().back}</a>{/snippet}

<AlertCard label={title} {title} {slim} shortcut={back} answers={back} {onlater}>
  {#snippet terms()}<p class="quiet">{placeName(table)}</p>{/snippet}
</AlertCard>
