<!-- A class's boards, as large as the room allows and never too small to read. -->
<script lang="ts">
  import type { TableView } from '../api/types';
  import { legibleTileWidth, TILE_SHAPE } from '../console/projector/layout';
  import LiveTile from '../tournaments/watch/LiveTile.svelte';
  import { playersOf } from './tally';
  import { words } from './words';

  interface Props {
    boards: TableView[];
    heardAt: number;
    height: number;
    /** With this, each running game bears a button that closes it. */
    onclose?(table: TableView): void;
  }

  let { boards, heardAt, height, onclose }: Props = $props();
  let width = $state(0);
</script>

<ul
  aria-label={words().wall}
  style:--tile="{legibleTileWidth(boards.length, width - 1, height - 1)}px"
  style:--shape={TILE_SHAPE}
  bind:clientWidth={width}
>
  {#each boards as table (table.id)}
    <LiveTile live={{ table }} {heardAt} opens>
      {#if onclose && !table.result}
        <button
          class="button danger"
          aria-label={words().closeOf(playersOf(table))}
          onclick={() => onclose(table)}
        >
          {words().close}
        </button>
      {/if}
    </LiveTile>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    margin: 0;
    padding: 0;
  }

  button {
    position: absolute;
    top: 50%;
    left: 50%;
    transform: translate(-50%, -50%);
    border-color: var(--accent);
    font-size: 1rem;
    white-space: nowrap;
  }
</style>
