<!-- What can be done about one person: see their profile, challenge, befriend, write to or block them. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { club } from '../api/club.svelte';
  import { get } from '../api/http';
  import type { GameKind, Profile } from '../api/types';
  import { isBlocked, setBlocked } from '../chat/blocking';
  import type { OpenChats, Named } from '../chat/open-chats.svelte';
  import { words as chatWords } from '../chat/words';
  import Friendship from '../friends/Friendship.svelte';
  import { mayHaveFriends } from '../friends/friendship';
  import { GAMES } from '../games/games';
  import { personName, ratingName } from '../games/naming';
  import { gameWords } from '../games/words';
  import Dialog from '../kit/Dialog.svelte';
  import Trouble from '../kit/Trouble.svelte';
  import NewGameDialog from '../new-game/NewGameDialog.svelte';
  import { poolName } from '../people/pools';
  import { roleName } from '../people/role';
  import { words as peopleWords } from '../people/words';
  import { profilePath } from '../shell/paths';
  import { router } from '../shell/router.svelte';
  import { words } from './words';

  let { person, chats, onclose }: { person: Named; chats: OpenChats; onclose(): void } = $props();
  let profile = $state.raw<Profile | null>(null);
  let game = $state<GameKind | null>(null);
  let trouble = $state.raw<unknown>(null);

  const w = $derived(words());
  const blocked = $derived(isBlocked(person.id));
  const isOurself = $derived(person.id === club.user?.id);
  const facts = $derived.by(() => {
    if (!profile) return [];
    const { online, offline } = peopleWords();
    const ratings = profile.standings.map(
      ({ pool, rating }) => rating && `${poolName(pool)} ${ratingName(rating)}`,
    );
    const role = roleName(profile.person);
    return [role, profile.online ? online : offline, ...ratings].filter(Boolean);
  });
  const complain = (error: unknown) => (trouble = error);

  onMount(
    () => void get('/api/v1/people/{id}', { id: person.id }).then((it) => (profile = it), complain),
  );

  function write() {
    chats.writeTo(person);
    onclose();
  }
</script>

{#if game}
  <NewGameDialog
    {game}
    opponent="challenge"
    rival={profile?.person ?? { ...person, member: true }}
    {onclose}
  />
{:else}
  <Dialog title={personName(profile?.person.name ?? person.name)} narrow {onclose}>
    <p class="facts quiet">{facts.join(' · ')}</p>
    {#if !isOurself && !blocked}
      <div role="group" aria-label={w.challenge}>
        <h3>{w.challengeTo}</h3>
        <div class="row">
          {#each GAMES as kind (kind)}
            <button class="button" onclick={() => (game = kind)}>{gameWords().games[kind]}</button>
          {/each}
        </div>
      </div>
    {/if}
    {#if mayHaveFriends(club.user) && !isOurself && !blocked}
      <!-- Its room is kept, so that the buttons stay where they are when the profile comes. -->
      <div class="friendship">
        {#if profile}<Friendship person={profile.person} />{/if}
      </div>
    {/if}
    {#if blocked}<p class="quiet">{w.blockHint}</p>{/if}
    <Trouble {trouble} />
    {#snippet footer()}
      <div class="row">
        {#if router.path !== profilePath(person.id)}<a class="button" href={profilePath(person.id)}>
            {w.profile}
          </a>{/if}
        {#if !isOurself}
          <button class="button" onclick={() => setBlocked(person.id, !blocked).catch(complain)}>
            {blocked ? chatWords().unblock : w.block}
          </button>
          <button class="button primary" disabled={blocked} onclick={write}>{w.message}</button>
        {/if}
      </div>
    {/snippet}
  </Dialog>
{/if}

<style>
  .facts {
    min-height: 1.45em;
    margin-top: -8px;
  }

  .friendship {
    min-height: 42px;
  }

  h3 {
    margin-bottom: 6px;
    font-size: 0.875rem;
    font-weight: 600;
  }

  .row {
    display: flex;
    flex: 1;
    gap: 8px;
  }

  .button {
    flex: 1;
    padding: 0 6px;
  }
</style>
