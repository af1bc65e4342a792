<!-- One online game, with its board's number and its clocks. -->
<script lang="ts">
  import type { LiveBoard } from '../../api/types';
  import BoardTile from '../../console/projector/BoardTile.svelte';
  import { readClocks, timeLeft } from '../../table/clocks';
  import { now } from '../now';
  import { words as shared } from '../words';
  import { words } from './words';

  interface Props {
    live: LiveBoard;
    heardAt: number;
    /** Whether its table is open to watchers while it runs. */
    opens?: boolean;
  }

  let { live, heardAt, opens = false }: Props = $props();
  const { table, board } = $derived(live);
  const state = $derived(table.result?.kind === 'forfeit' ? 'forfeit' : table.status);
</script>

<BoardTile {table} opens={opens || table.status === 'over'}>
  {#snippet aside(seat)}
    {const clock = $derived(readClocks(table, seat, Math.max(0, now() - heardAt)))}
    <small>{seat === 1 ? shared().board(board) : words().states[state]}</small>
    {#if clock && !table.result}
      <span class={{ running: clock.running }}>
        {timeLeft(
          clock.game ?? clock.move ?? 0,
        )}{#if clock.running && clock.game !== null && clock.move !== null}<small>
            /{Math.ceil(clock.move / 1000)}
          </small>{/if}
      </span>
    {/if}
  {/snippet}
</BoardTile>

<style>
  small {
    font-size: 0.75em;
  }

  span {
    padding: 0 0.3em;
    border-radius: 0.25em;
    background: var(--well);
    font-variant-numeric: tabular-nums;
  }

  .running {
    background: var(--ink);
    color: var(--page);
  }
</style>
