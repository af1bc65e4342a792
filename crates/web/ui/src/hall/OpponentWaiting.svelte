<!-- Says that an opponent is waiting at a table that we have left, in a tournament or in class. -->
<script lang="ts">
  import type { Snapshot } from '../api/types';
  import { placeName, playerName } from '../games/naming';
  import { nearSeat, otherSeat } from '../games/seats';
  import { gameWords } from '../games/words';
  import { tablePath } from '../shell/paths';
  import AlertCard from './AlertCard.svelte';
  import { words } from './words';

  let { table, slim, onlater }: { table: Snapshot; slim: boolean; onlater(): void } = $props();
  const opponent = $derived(playerName(table, otherSeat(nearSeat(table))));
  const hasBegun = $derived(table.clock !== null && table.seats[nearSeat(table)].has_moved);
  const paired = $derived(hasBegun ? null : table.tournament);
  const news = $derived(paired ? 'isPaired' : table.class ? 'isPairedInClass' : 'hasSat');
  const title = $derived(words()[hasBegun ? 'isPlaying' : news](opponent));
</script>

{#snippet back()}<a class="button primary" href={tablePath(table.id)}>
    {hasBegun || news === 'hasSat' ? words().back : words().toBoard}
  </a>{/snippet}

<AlertCard label={title} {title} {slim} shortcut={back} answers={back} {onlater}>
  {#snippet terms()}
    {#if paired}
      <p class="quiet">
        {placeName(table)} · {gameWords().tournamentBoard(paired.round, paired.board)}
      </p>
      <p>{words().comeNow}</p>
    {:else}
      <p class="quiet">{placeName(table)}</p>
    {/if}
  {/snippet}
</AlertCard>
