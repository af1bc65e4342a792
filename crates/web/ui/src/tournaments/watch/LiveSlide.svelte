<!-- A page of online games, as large as they can all be. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { TILE_SHAPE, tileWidth } from '../../console/projector/layout';
  import LiveTile from './LiveTile.svelte';
  import { WatchedBoards } from './watched-boards';
  import { words } from './words';

  let { id, page }: { id: string; page: number } = $props();
  let [width, height] = $state([0, 0]);
  const boards = new WatchedBoards(() => ({ id, page, now: false }));
  const shown = $derived(boards.value?.boards ?? []);
  const tile = $derived(tileWidth(shown.length, width - 1, height - 1));

  $effect(() => untrack(() => boards.watch()));
</script>

<ul
  aria-label={words().boards}
  style:--tile="{tile}px"
  style:--shape={TILE_SHAPE}
  style:--tile-text="{tile * 0.06}px"
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  {#each shown as live (live.table.id)}<LiveTile {live} heardAt={boards.value?.at ?? 0} />{/each}
</ul>

<style>
  ul {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    place-content: center;
    height: 100%;
    margin: 0;
    padding: 0;
  }
</style>
