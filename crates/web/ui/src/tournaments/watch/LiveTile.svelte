<!-- One online game, with its board's number and its clocks. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { TableView } from '../../api/types';
  import BoardTile from '../../console/projector/BoardTile.svelte';
  import { readClocks, timeLeft } from '../../table/clocks';
  import { now } from '../now';
  import { words as shared } from '../words';
  import { words } from './words';

  interface Props {
    /** Only a tournament numbers its boards. */
    live: { table: TableView; board?: number };
    heardAt: number;
    /** Whether its table is open to watchers while it runs. */
    opens?: boolean;
    /** Laid over it. */
    children?: Snippet;
  }

  let { live, heardAt, opens = false, children }: Props = $props();
  const { table, board } = $derived(live);
  const states: Record<string, string> = $derived(words().states);
  const state = $derived(states[table.result?.kind ?? table.status]);
</script>

<BoardTile {table} opens={opens || table.status === 'over'} {children}>
  {#snippet aside(seat)}
    {const clock = $derived(readClocks(table, seat, Math.max(0, now() - heardAt)))}
    <small>{seat === 0 ? state : board && shared().board(board)}</small>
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
