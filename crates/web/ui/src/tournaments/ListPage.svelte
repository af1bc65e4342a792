<!-- The tournaments that are coming or running, or those that are over. -->
<script lang="ts">
  import { Paged } from '../api/fetched.svelte';
  import { get } from '../api/http';
  import type { TournamentCard } from '../api/types';
  import SideToken from '../board/SideToken.svelte';
  import { GAME } from '../games/games';
  import { gameWords } from '../games/words';
  import LinkTabs from '../kit/LinkTabs.svelte';
  import ListEnd from '../kit/ListEnd.svelte';
  import Page from '../kit/Page.svelte';
  import { preferences } from '../settings/preferences.svelte';
  import { tournamentPath } from '../shell/paths';
  import { moment } from './naming';
  import { mayOrganise } from './organising';
  import { LIST_PATH, NEW_PATH, PAST_PATH } from './paths';
  import { words } from './words';

  const PAGE_LENGTH = 50;

  let { over }: { over: boolean } = $props();
  const list = new Paged<TournamentCard>(PAGE_LENGTH, (last) =>
    get('/api/v1/tournaments', { query: { over, before: last?.created } }),
  );
  const w = $derived(words());
  const tabs = $derived([
    { name: w.current, href: LIST_PATH, current: !over },
    { name: w.past, href: PAST_PATH, current: over },
  ]);

  function facts(card: TournamentCard): string[] {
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

<Page width="48rem">
  <div class="top">
    <h1 class="grow">{w.tournaments}</h1>
    {#if mayOrganise()}
      <a class="button primary" href={NEW_PATH}>{w.create}</a>
    {/if}
  </div>
  <LinkTabs label={w.tournaments} {tabs} />
  {#each list.items as card (card.id)}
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
        <p class="quiet">{facts(card).join(' · ')}</p>
      </div>
    </a>
  {/each}
  <ListEnd {list} empty={over ? w.nonePast : w.noneCurrent} />
</Page>

<style>
  .top,
  .card {
    display: flex;
    align-items: center;
    gap: 14px;
  }

  .card {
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
