<!-- The way to join the club beside its public games and its pupils' own, which share the room that is left. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { club } from '../../api/club.svelte';
  import { Fetched } from '../../api/fetched.svelte';
  import { get } from '../../api/http';
  import { explain } from '../../api/refusals';
  import { clubName } from '../../shell/words';
  import JoinCode from '../JoinCode.svelte';
  import FullScreen from './FullScreen.svelte';
  import Tile from './Tile.svelte';
  import { nextWall, TILE_SHAPE, tileWidth, type Shown } from './layout';
  import { words } from './words';

  const ASK_EVERY_MS = 2_000;

  let shown = $state.raw<Shown[]>([]);
  let width = $state(0);
  let height = $state(0);
  const w = $derived(words());
  const hall = new Fetched(async () => {
    const hall = await get('/app/admin/projector');
    shown = nextWall(shown, hall.tables, Date.now());
    return hall;
  });

  onMount(() => hall.poll(ASK_EVERY_MS));
</script>

<div class={['wall', { idle: shown.length === 0 }]}>
  <div class="join">
    <h1>{clubName()}</h1>
    <JoinCode />
    {#if club.settings?.announcement}<p class="announcement">{club.settings.announcement}</p>{/if}
    {#if hall.trouble}
      <p class="trouble" role="alert">{explain(hall.trouble)}</p>
    {:else if hall.value}
      <p class="counts">
        {w.counts(
          hall.value.online,
          hall.value.tallies.reduce((sum, it) => sum + it.playing, 0),
        )}
      </p>
    {/if}
    {#if shown.length === 0}<p class="quiet">{w.none}</p>{/if}
    <div class="buttons">
      <a class="button bare" href="/admin/class">{w.back}</a>
      <FullScreen />
    </div>
  </div>
  {#if shown.length > 0}
    <ul
      aria-label={w.boards}
      style:--tile="{tileWidth(shown.length, width - 1, height - 1)}px"
      style:--shape={TILE_SHAPE}
      bind:clientWidth={width}
      bind:clientHeight={height}
    >
      {#each shown as { id, number } (id)}<Tile {id} {number} />{/each}
    </ul>
  {/if}
</div>

<style>
  .wall {
    --code-size: min(19vw, 40vh);

    display: grid;
    grid-template: minmax(0, 1fr) / 23vw minmax(0, 1fr);
    height: 100%;
  }

  .join {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 2vh;
    padding: 12px;
    overflow: hidden;
    background: var(--card);
    text-align: center;
    overflow-wrap: anywhere;
  }

  h1 {
    font-size: max(1.2rem, var(--code-size) / 9);
  }

  .announcement,
  .counts {
    font-size: max(0.875rem, var(--code-size) / 17);
  }

  .announcement {
    max-width: 40em;
    max-height: 20vh;
    padding: 0.4em 0.8em;
    overflow: hidden;
    border-radius: var(--radius-small);
    background: var(--accent-wash);
  }

  .counts {
    color: var(--quiet);
  }

  .buttons {
    justify-content: center;
    gap: 0;
    font-size: 0.8125rem;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    margin: 1vmin;
    padding: 0;
    overflow: hidden;
  }

  @media (orientation: portrait) {
    .wall {
      --code-size: 17vh;

      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    }

    .join {
      gap: 4px;
    }
  }

  .wall.idle {
    --code-size: min(80vw, 50vh);

    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
</style>
