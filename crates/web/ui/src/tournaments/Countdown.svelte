<!-- How long until the tournament does something by itself, if that is soon. -->
<script lang="ts">
  import type { Tournament } from '../api/types';
  import { timeLeft } from '../table/clocks';
  import { now } from './now';
  import { words } from './words';

  const DAY_MS = 24 * 60 * 60 * 1000;

  let { tournament }: { tournament: Tournament } = $props();
  const { next_round_at, ends_at, ended, status } = $derived(tournament);
  const at = $derived(ended ? null : (ends_at ?? next_round_at));
  const label = $derived(ends_at ? 'endsIn' : status === 'upcoming' ? 'beginsIn' : 'nextRoundIn');
</script>

{#if at !== null && at - now() < DAY_MS}
  <p role="timer">{words()[label]} <b>{timeLeft(Math.max(0, at - now()))}</b></p>
{/if}

<style>
  b {
    color: var(--accent);
    font-variant-numeric: tabular-nums;
  }
</style>
