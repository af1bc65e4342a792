<!-- Someone's finished public games, newest first, each leading to its table. -->
<script lang="ts">
  import { Paged } from '../api/fetched.svelte';
  import { get } from '../api/http';
  import type { PlayedGame } from '../api/types';
  import { computerName, personName, programName } from '../games/naming';
  import { gameWords } from '../games/words';
  import { day } from '../i18n/dates';
  import Icon from '../kit/Icon.svelte';
  import ListEnd from '../kit/ListEnd.svelte';
  import Panel from '../kit/Panel.svelte';
  import { tablePath } from '../shell/paths';
  import { poolName, signed } from './pools';
  import { words } from './words';

  const PAGE_LENGTH = 30;

  let { id }: { id: string } = $props();
  const games = new Paged<PlayedGame>(PAGE_LENGTH, (last) =>
    get('/api/v1/people/{id}/games', { id, query: { before: last?.at } }),
  );
  const w = $derived(words());

  function opponent(game: PlayedGame): string {
    if (game.opponent_level !== null) return computerName(game.opponent_level, game.opponent_style);
    return (game.opponent_id ? personName : programName)(game.opponent ?? '');
  }
</script>

<Panel title={w.games}>
  {#if games.items.length > 0}
    <ul class="rows">
      {#each games.items as game (game.table)}
        <li>
          <a class="grow" href={tablePath(game.table)}>
            <b class={game.score}>{w.scores[game.score]}</b>
            <div class="grow">
              <p class="one-line">{opponent(game)}</p>
              <p class="quiet">
                {poolName(game.pool)} · {gameWords().moveCount(game.plies)} · {day(game.at)}
              </p>
            </div>
            {#if game.rating_change !== null}<span>{signed(game.rating_change)}</span>{/if}
            <Icon name="forward" />
          </a>
        </li>
      {/each}
    </ul>
  {/if}
  <ListEnd list={games} empty={w.noGames} />
</Panel>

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
