<!-- One game's numbered tables, and what happens when a seat is pressed. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import { sendCommand } from '../api/tables';
  import type { GameKind, Seat } from '../api/types';
  import NewGameDialog from '../new-game/NewGameDialog.svelte';
  import { tablePath } from '../shell/paths';
  import { router } from '../shell/router.svelte';
  import { placesFor, type HallState, type Place } from './hall-state';
  import HallTable from './HallTable.svelte';

  const TROUBLE_MS = 5_000;

  let { game, view }: { game: GameKind; view: HallState } = $props();
  let chosen = $state.raw<{ number: number; seat: Seat } | null>(null);
  let refused = $state.raw<{ number: number; error: unknown } | null>(null);

  async function sit({ number, card }: Place, seat: Seat) {
    if (!card) return void (chosen = { number, seat });
    try {
      await club.ensureUser();
      await sendCommand(card.id, { type: 'sit', seat });
      router.go(tablePath(card.id));
    } catch (error) {
      refused = { number, error };
    }
  }

  $effect(() => {
    if (!refused) return;
    const timer = setTimeout(() => (refused = null), TROUBLE_MS);
    return () => clearTimeout(timer);
  });
</script>

<div class="tables">
  {#each placesFor(view, game) as place (place.number)}
    <HallTable
      {game}
      {...place}
      trouble={refused?.number === place.number ? refused.error : null}
      onsit={(seat) => sit(place, seat)}
    />
  {/each}
</div>

{#if chosen}
  <NewGameDialog {game} opponent="hall" place={chosen} onclose={() => (chosen = null)} />
{/if}

<style>
  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 16.5rem), 1fr));
    gap: 12px;
  }
</style>
