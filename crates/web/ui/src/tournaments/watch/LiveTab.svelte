<!-- The online games of the round, a page at a time. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Tournament } from '../../api/types';
  import { TILE_SHAPE } from '../../console/projector/layout';
  import Awaited from '../../kit/Awaited.svelte';
  import IconButton from '../../kit/IconButton.svelte';
  import Switch from '../../kit/Switch.svelte';
  import { timeLeft } from '../../table/clocks';
  import LiveTile from './LiveTile.svelte';
  import { WatchedBoards } from './watched-boards';
  import { words } from './words';

  const NARROWEST_TILE = 250;

  let { tournament }: { tournament: Tournament } = $props();
  let page = $state(0);
  let now = $state(false);
  let width = $state(0);
  const boards = new WatchedBoards(() => ({ id: tournament.id, page, now }));
  const w = $derived(words());
  const tile = $derived(Math.floor((width - 1) / Math.max(1, Math.floor(width / NARROWEST_TILE))));

  $effect(() => {
    void [page, now];
    return untrack(() => boards.watch());
  });
</script>

{#if tournament.you.arbiter && tournament.plan.delay_seconds}
  <Switch label={w.withoutDelay} hint={w.withoutDelayHint} bind:checked={now} />
{/if}
<Awaited answer={boards}>
  {#snippet children(heard)}
    {#if heard.delay_seconds > 0}<p class="quiet">
        {w.delayed(timeLeft(heard.delay_seconds * 1000))}
      </p>{/if}
    {#if heard.pages > 1}
      <div>
        <IconButton
          icon="back"
          label={w.previous}
          repeats
          disabled={heard.page === 0}
          onclick={() => (page = heard.page - 1)}
        />
        {heard.page + 1} / {heard.pages}
        <IconButton
          icon="forward"
          label={w.next}
          repeats
          disabled={heard.page + 1 === heard.pages}
          onclick={() => (page = heard.page + 1)}
        />
      </div>
    {/if}
    {#if heard.boards.length === 0}
      <p class="empty">{w.none}</p>
    {:else}
      <ul
        aria-label={w.boards}
        style:--tile="{tile}px"
        style:--shape={TILE_SHAPE}
        style:--tile-text="0.9375rem"
        bind:clientWidth={width}
      >
        {#each heard.boards as live (live.table.id)}<LiveTile
            {live}
            heardAt={heard.at}
            opens={!tournament.plan.delay_seconds}
          />{/each}
      </ul>
    {/if}
  {/snippet}
</Awaited>

<style>
  div,
  ul {
    display: flex;
    flex-wrap: wrap;
  }

  div {
    align-items: center;
    justify-content: center;
  }

  ul {
    margin: 0;
    padding: 0;
  }
</style>
