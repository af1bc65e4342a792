<!-- A tournament in a list, which leads to its page. -->
<script lang="ts">
  import type { TournamentCard } from '../api/types';
  import SideToken from '../board/SideToken.svelte';
  import { GAME } from '../games/games';
  import { gameWords } from '../games/words';
  import { preferences } from '../settings/preferences.svelte';
  import { tournamentPath } from '../shell/paths';
  import { moment } from './naming';
  import { words } from './words';

  let { card }: { card: TournamentCard } = $props();
  const w = $derived(words());

  function facts(): string[] {
    return [
      gameWords().games[card.game],
      w.systems[card.system],
      card.online ? w.online : w.realBoards,
      w.entrants(card.entrants),
      ...(card.access === 'open' ? [] : [w.accesses[card.access]]),
      ...(card.starts_at === null ? [] : [moment(card.starts_at)]),
    ];
  }
</script>

<a class="card" href={tournamentPath(card.id)}>
  <span class="token">
    <SideToken game={card.game} colour={GAME[card.game].colours[0]} look={preferences.look} />
  </span>
  <div class="grow">
    <h2>
      {card.name}
      <span class={['tag', { alarm: card.status === 'running' }]}>
        {w.statuses[card.status]}
      </span>
      {#if card.yours}<span class="tag">{w.yours}</span>{/if}
    </h2>
    <p class="quiet">{facts().join(' · ')}</p>
  </div>
</a>

<style>
  .card {
    display: flex;
    align-items: center;
    gap: 14px;
    padding: 14px 16px;
    color: inherit;
    text-decoration: none;
  }

  .card:hover {
    border-color: var(--line-strong);
  }

  .token {
    flex: none;
    width: 40px;
    height: 40px;
  }

  h2 {
    margin-bottom: 4px;
    font-size: 1.05rem;
    overflow-wrap: anywhere;
  }
</style>
