<!-- One live board on the big screen, between its players' names. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { club } from '../../api/club.svelte';
  import type { Seat, Snapshot } from '../../api/types';
  import Board from '../../board/Board.svelte';
  import { withFreeMoves } from '../../games/handicaps';
  import { tableTitle } from '../../games/naming';
  import { cellsAfter, lastMove } from '../../games/position';
  import { preferences } from '../../settings/preferences.svelte';
  import { tablePath } from '../../shell/paths';
  import { sitterName } from '../seating';
  import { words } from './words';

  let { id, number }: { id: string; number: number | null } = $props();
  let table = $state.raw<Snapshot | null>(null);

  onMount(() =>
    club.socket.watch(id, {
      onSnapshot: (snapshot) => (table = withFreeMoves(snapshot)),
      onRefused: () => (table = null),
    }),
  );
</script>

{#snippet player({ seats, result, to_act }: Snapshot, seat: Seat)}
  <p class={{ acts: !result && to_act === seat }}>
    <i class={seats[seat].side}></i>
    <span class="one-line">{sitterName(seats[seat])}</span>
    {#if result?.seat === seat}<b>{words().won}</b>{/if}
    {#if result?.kind === 'draw'}<b>{words().drawn}</b>{/if}
    {#if seat === 1 && number !== null}<span class="number">#{number}</span>{/if}
  </p>
{/snippet}

<li>
  {#if table}
    <a href={tablePath(id)}>
      {@render player(table, 1)}
      <div>
        <Board
          game={table.game}
          size={table.board}
          cells={cellsAfter(table)}
          last={lastMove(table)}
          check={table.check}
          five={table.five}
          look={preferences.look}
          label={tableTitle(table)}
        />
      </div>
      {@render player(table, 0)}
    </a>
  {/if}
</li>

<style>
  li {
    width: var(--tile);
    height: calc(var(--tile) * var(--shape));
    padding: calc(var(--tile) * 0.035);
    font-size: min(2rem, var(--tile) * 0.08);
    list-style: none;
  }

  a {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    color: var(--quiet);
    text-decoration: none;
  }

  p {
    display: flex;
    align-items: center;
    gap: 0.35em;
    line-height: 1.5;
  }

  .acts {
    color: var(--ink);
    font-weight: 600;
  }

  i {
    flex: none;
    width: 0.7em;
    height: 0.7em;
    border: 1px solid var(--quiet);
    border-radius: 50%;
  }

  .red {
    background: #b3372a;
  }

  .black {
    background: #26211a;
  }

  .white {
    background: #fff;
  }

  b {
    flex: none;
    color: var(--accent);
  }

  .number {
    margin-left: auto;
    color: var(--quiet);
    font-weight: 400;
  }
</style>
