<!-- A board between its players' names, `--tile` wide. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Seat, TableView } from '../../api/types';
  import Board from '../../board/Board.svelte';
  import { tableTitle } from '../../games/naming';
  import { cellsAfter, lastMove } from '../../games/position';
  import WhenVisible from '../../kit/WhenVisible.svelte';
  import { lettering } from '../../settings/lettering';
  import { preferences } from '../../settings/preferences.svelte';
  import { tablePath } from '../../shell/paths';
  import { sitterName } from '../seating';
  import { words } from './words';

  interface Props {
    /** Until it is known, its place is kept. */
    table: TableView | null;
    /** Whether it leads to its table. */
    opens?: boolean;
    /** What ends a player's line. */
    aside: Snippet<[Seat]>;
    /** Laid over it. */
    children?: Snippet;
  }

  let { table, opens = true, aside, children }: Props = $props();
  const stage = $derived(table && `${table.id} ${table.step} ${table.status}`);
  /** A wall of two hundred boards is heard of whole, and draws again only those that changed. */
  const drawn = $derived(stage ? untrack(() => table) : null);
</script>

{#snippet player({ seats, result, to_act }: TableView, seat: Seat)}
  <p class={{ acts: !result && to_act === seat }}>
    <i class={seats[seat].side}></i>
    <span class="one-line">{sitterName(seats[seat])}</span>
    {#if result?.seat === seat}<b>{words().won}</b>{/if}
    {#if result?.kind === 'draw'}<b>{words().drawn}</b>{/if}
    <span class="aside">{@render aside(seat)}</span>
  </p>
{/snippet}

<li>
  {#if table && drawn}
    <a href={opens ? tablePath(table.id) : undefined}>
      {@render player(table, 1)}
      <WhenVisible>
        <Board
          game={drawn.game}
          size={drawn.board}
          cells={cellsAfter(drawn)}
          last={lastMove(drawn)}
          check={drawn.check}
          five={drawn.five}
          look={preferences.look}
          lettering={lettering()}
          label={tableTitle(drawn)}
        />
      </WhenVisible>
      {@render player(table, 0)}
    </a>
  {/if}
  {@render children?.()}
</li>

<style>
  li {
    position: relative;
    width: var(--tile);
    height: calc(var(--tile) * var(--shape));
    padding: calc(var(--tile) * 0.035);
    font-size: var(--tile-text, min(2rem, var(--tile) * 0.08));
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

  .aside {
    flex: none;
    margin-left: auto;
    color: var(--quiet);
    font-weight: 400;
  }
</style>
