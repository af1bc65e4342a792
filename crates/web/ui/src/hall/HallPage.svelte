<!-- The hall: one game's tables at a time, beside who is online and the chat. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { club } from '../api/club.svelte';
  import { explain } from '../api/refusals';
  import type { GameKind } from '../api/types';
  import { OpenChats } from '../chat/open-chats.svelte';
  import { CLASSES_PATH } from '../classes/paths';
  import { GAMES } from '../games/games';
  import { gameWords } from '../games/words';
  import DeadEnd from '../kit/DeadEnd.svelte';
  import TabList from '../kit/TabList.svelte';
  import Waiting from '../kit/Waiting.svelte';
  import { words as kitWords } from '../kit/words';
  import { oneOf } from '../settings/stored';
  import { hallPath } from '../shell/paths';
  import { words as shellWords } from '../shell/words';
  import { words as promptWords } from '../table/prompt-words';
  import Sidebar from './Sidebar.svelte';
  import { tally } from './hall-state';
  import { LiveHall } from './live-hall.svelte';
  import Pager from './Pager.svelte';
  import QuickPairing from './QuickPairing.svelte';
  import Tables from './Tables.svelte';
  import { words } from './words';

  const id = $props.id();
  const chats = new OpenChats(['hall', 'private']);
  const hall = new LiveHall(club.socket, chats.hall);
  const gameInAddress = () => oneOf<GameKind>(location.hash.slice(1), GAMES, 'xiangqi');

  let game = $state(gameInAddress());
  let pairing = $state(false);
  let admitted = $state(false);
  let trouble = $state.raw<unknown>(null);
  const isClosed = $derived(club.user?.closed.hall);
  const w = $derived(words());

  async function knock() {
    trouble = null;
    try {
      await club.ensureUser();
      admitted = true;
    } catch (error) {
      trouble = error;
    }
  }

  function turnTo(chosen: GameKind) {
    game = chosen;
    if (hall.view?.page) club.socket.turnHallTo(0);
    history.replaceState(history.state, '', hallPath(game));
  }

  onMount(() => void knock());
  $effect(() => (admitted && !isClosed ? hall.enter() : undefined));
</script>

<svelte:window onhashchange={() => (game = gameInAddress())} />

{#if trouble}
  <DeadEnd title={w.cannotEnter} help={explain(trouble)}>
    <button class="button primary" onclick={knock}>{kitWords().retry}</button>
  </DeadEnd>
{:else if isClosed}
  <DeadEnd title={w.closed} help={w.closedHelp}>
    <a class="button primary" href={CLASSES_PATH}>{shellWords().titles.classes}</a>
  </DeadEnd>
{:else if !hall.view}
  <Waiting label={club.lost ? promptWords().lost : undefined} />
{:else}
  {const view = $derived(hall.view)}
  <div class="hall">
    <div class="floor">
      <h1 class="unseen">{w.hall}</h1>
      <TabList label={w.games} panel={id} tabs={GAMES} value={game} onchange={turnTo}>
        {#snippet children(tab)}
          {const inUse = $derived(tally(view.tallies, tab))}
          {const count = $derived(inUse.playing + inUse.waiting)}
          <span class="game kai">{gameWords().games[tab]}</span>
          {#if count > 0}
            <span class="count" role="img" aria-label={w.tables(count)}>{count}</span>
          {/if}
        {/snippet}
      </TabList>
      <div class="lead">
        <p class={club.lost ? 'trouble' : 'quiet'} role="status">
          {club.lost ? promptWords().lost : w.help}
        </p>
        <Pager {view} {game} onturn={(page) => club.socket.turnHallTo(page)} />
        <a class="button" href="/leaderboard/{game}">{shellWords().titles.leaderboard}</a>
        <button class="button primary" onclick={() => (pairing = true)}>{w.quick}</button>
      </div>
      <div {id} role="tabpanel" aria-label={gameWords().games[game]}>
        {#key game}<Tables {game} {view} />{/key}
      </div>
    </div>
    <Sidebar {view} {chats} />
  </div>
{/if}

{#if pairing && !isClosed}<QuickPairing {game} onclose={() => (pairing = false)} />{/if}

<style>
  .hall {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    max-width: 1280px;
    margin: 0 auto;
    padding: 6px 12px 76px;
  }

  .game {
    font-size: 1.2rem;
  }

  .count {
    min-width: 20px;
    padding: 0 5px;
    border-radius: 10px;
    background: var(--well);
    font-size: 0.75rem;
    line-height: 20px;
  }

  .lead {
    display: flex;
    align-items: center;
    flex-wrap: wrap;
    gap: 8px;
    margin: 12px 0;
  }

  .lead p {
    flex: 100 1 14rem;
  }

  .lead .button {
    flex: 1 0 auto;
  }

  @media (max-width: 399px) {
    .floor {
      --tab-padding: min(7px, 1.2vw);
    }

    .game {
      font-size: min(1.2rem, 5.2vw);
    }
  }

  @media (min-width: 900px) and (min-height: 500px) {
    .hall {
      grid-template-columns: minmax(0, 1fr) 20rem;
      align-items: start;
      gap: 24px;
      padding: 20px 28px;
    }

    .floor {
      --tab-padding: 16px;
    }

    .game {
      font-size: 1.5rem;
    }
  }
</style>
