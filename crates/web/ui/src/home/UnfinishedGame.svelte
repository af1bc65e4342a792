<!-- One unfinished game: its position, how it stands, and the ways to resume or discard it. -->
<script lang="ts">
  import type { Snapshot } from '../api/types';
  import Board from '../board/Board.svelte';
  import { IS_POCKET, isOnDevice } from '../device/reach.svelte';
  import { playerName, tableTitle } from '../games/naming';
  import { cellsAfter, lastMove } from '../games/position';
  import { isOurTurn, isUpsideDown, otherSeat, ownSeat } from '../games/seats';
  import { gameWords } from '../games/words';
  import IconButton from '../kit/IconButton.svelte';
  import { words as newGameWords } from '../new-game/words';
  import { preferences } from '../settings/preferences.svelte';
  import { tablePath } from '../shell/paths';
  import { words } from './words';

  let { table, ondiscard }: { table: Snapshot; ondiscard(): void } = $props();

  const standing = $derived.by(() => {
    if (table.status === 'waiting' || table.status === 'paused') return table.status;
    if (table.exhibition) return 'running';
    return isOurTurn(table) ? 'ours' : 'theirs';
  });
  const opponent = $derived.by(() => {
    if (table.exhibition) return `${playerName(table, 0)} – ${playerName(table, 1)}`;
    const seat = ownSeat(table);
    return seat === null ? newGameWords().opponents.one_screen : playerName(table, otherSeat(seat));
  });
</script>

<li class="card">
  <div class="position">
    <Board
      game={table.game}
      size={table.board}
      cells={cellsAfter(table)}
      last={lastMove(table)}
      flipped={isUpsideDown(table)}
      look={preferences.look}
      label={tableTitle(table)}
    />
  </div>
  <div class="about">
    <h3 class="one-line">{tableTitle(table)}</h3>
    <p class="quiet one-line">{opponent}</p>
    <p class="quiet one-line">
      <span class={{ ours: standing === 'ours' }}>{words().states[standing]}</span>
      · {gameWords().moveCount(table.moves.length)}
      {#if isOnDevice(table.id) && !IS_POCKET}· {gameWords().onDevice}{/if}
    </p>
    <div class="ways">
      <a class="button" href={tablePath(table.id)}>{words().resume}</a>
      <IconButton icon="discard" label={words().discard} onclick={ondiscard} />
    </div>
  </div>
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 14px;
    padding: 12px;
  }

  .position {
    flex: none;
    width: 116px;
    height: 116px;
  }

  .about {
    flex: 1;
    min-width: 0;
  }

  h3 {
    font-size: 1rem;
    font-weight: 600;
  }

  .ours {
    color: var(--accent);
    font-weight: 600;
  }

  .ways {
    display: flex;
    gap: 4px;
    margin-top: 8px;
  }

  a {
    flex: 1;
  }
</style>
