<!-- A finished game, as one of its players saw it. It leads to its table. -->
<script lang="ts">
  import type { PlayedGame } from '../api/types';

  import { gameWords } from '../games/words';
  import { day } from '../i18n/dates';
  import Icon from '../kit/Icon.svelte';
  import { tablePath } from '../shell/paths';
  import { opponentName } from './opponent';
  import { poolName, signed } from './pools';
  import { words } from './words';

  let { game }: { game: PlayedGame } = $props();

  const w = $derived(words());
</script>

<a class="grow" href={tablePath(game.table)}>
  <b class={game.score}>{w.scores[game.score]}</b>
  <div class="grow">
    <p class="one-line">{opponentName(game)}</p>
    <p class="quiet">
      {poolName(game.pool)} · {gameWords().moveCount(game.plies)} · {day(game.at)}
    </p>
  </div>
  {#if game.rating_change !== null}<span>{signed(game.rating_change)}</span>{/if}
  <Icon name="forward" />
</a>

<style>
  a {
    display: flex;
    align-items: center;
    gap: 10px;
    color: inherit;
    text-decoration: none;
  }

  a:hover .one-line {
    text-decoration: underline;
  }

  b {
    flex: 0 0 2.9rem;
    padding: 4px 0;
    border-radius: var(--radius-small);
    background: var(--well);
    color: var(--quiet);
    font-size: 0.8125rem;
    text-align: center;
  }

  .win {
    background: var(--good);
    color: var(--card);
  }

  .loss {
    background: var(--accent-wash);
    color: var(--accent);
  }
</style>
