<!-- A person's page: how they stand in each game, and the games that they have played. -->
<script lang="ts">
  import { signInPath } from '../account/sign-in';
  import { club } from '../api/club.svelte';
  import { Fetched } from '../api/fetched.svelte';
  import { get, Refusal } from '../api/http';
  import type { Standing } from '../api/types';
  import { messages } from '../chat/open-chats.svelte';
  import { dossierPath } from '../dossier/address';
  import Friendship from '../friends/Friendship.svelte';
  import { personName, withoutTitle } from '../games/naming';
  import PersonMenu from '../hall/PersonMenu.svelte';
  import { words as hallWords } from '../hall/words';
  import Avatar from '../kit/Avatar.svelte';
  import Awaited from '../kit/Awaited.svelte';
  import DeadEnd from '../kit/DeadEnd.svelte';
  import Page from '../kit/Page.svelte';
  import { words as libraryWords } from '../library/words';
  import { words as shellWords } from '../shell/words';
  import PlayedGames from './PlayedGames.svelte';
  import PoolCard from './PoolCard.svelte';
  import { mostPlayed } from './pools';
  import { roleName } from './role';
  import { words } from './words';

  let { id }: { id: string } = $props();
  const profile = new Fetched(() => get('/api/v1/people/{id}', { id }));
  let approaching = $state(false);
  const w = $derived(words());
  const { titles } = $derived(shellWords());
  const hasPlayed = (it: Standing) => it.rating || it.wins + it.draws + it.losses > 0;

  void profile.refresh();
</script>

{#if profile.trouble instanceof Refusal && profile.trouble.code === 'no_such_person'}
  <DeadEnd title={w.nobody} help={w.nobodyHelp}>
    <a class="button primary" href="/leaderboard">{titles.leaderboard}</a>
  </DeadEnd>
{:else}
  <Page width="58rem">
    <Awaited answer={profile}>
      {#snippet children({ person, online, standings })}
        <div class="head">
          <Avatar name={personName(withoutTitle(person.name))} size="3.75rem" />
          <div class="who">
            <h1>{personName(person.name)}</h1>
            <p class="quiet">
              {roleName(person)} ·
              <span class={{ online }}>{online ? w.online : w.offline}</span>
            </p>
          </div>
          <div class="buttons">
            {#if id === club.user?.id}
              {#if !person.member}
                <a class="button primary" href={signInPath('register')}>{titles.register}</a>
              {/if}
              <a class="button" href="/account">{titles.account}</a>
              <a class="button" href="/leaderboard">{titles.leaderboard}</a>
            {:else}
              <button
                class="button primary"
                aria-haspopup="dialog"
                onclick={() => (approaching = true)}
              >
                {w.approach}
              </button>
              <button class="button" onclick={() => messages.writeTo(person)}>
                {hallWords().message}
              </button>
            {/if}
            <a
              class="button"
              href={dossierPath(
                mostPlayed(standings),
                id === club.user?.id ? '' : withoutTitle(person.name),
              )}
            >
              {libraryWords().dossier}
            </a>
          </div>
        </div>
        <Friendship {person} />
        {#if standings.some(hasPlayed)}
          <div class="pools">
            {#each standings.filter(hasPlayed) as standing (standing.pool)}
              <PoolCard {standing} />
            {/each}
          </div>
        {/if}
        <PlayedGames {id} />
        {#if approaching}<PersonMenu
            {person}
            chats={messages}
            onclose={() => (approaching = false)}
          />{/if}
      {/snippet}
    </Awaited>
  </Page>
{/if}

<style>
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 12px 16px;
  }

  .who {
    flex: 1 1 12rem;
  }

  .online {
    color: var(--good);
    font-weight: 600;
  }

  .pools {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: inherit;
  }
</style>
