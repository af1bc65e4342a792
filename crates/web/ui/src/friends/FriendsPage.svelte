<!-- A member's friends, with who of them is here, and the requests that go either way. -->
<script lang="ts">
  import Identified from '../account/Identified.svelte';
  import { signInPath } from '../account/sign-in';
  import { club } from '../api/club.svelte';
  import type { Friend, Person } from '../api/types';
  import { messages } from '../chat/open-chats.svelte';
  import PersonMenu from '../hall/PersonMenu.svelte';
  import { words as hallWords } from '../hall/words';
  import Awaited from '../kit/Awaited.svelte';
  import DeadEnd from '../kit/DeadEnd.svelte';
  import Page from '../kit/Page.svelte';
  import Panel from '../kit/Panel.svelte';
  import { words as peopleWords } from '../people/words';
  import { tablePath } from '../shell/paths';
  import { words as shellWords } from '../shell/words';
  import FindFriend from './FindFriend.svelte';
  import { followFriends, PRESENCE_EVERY_MS } from './friendship';
  import PersonRow from './PersonRow.svelte';
  import TieButtons from './TieButtons.svelte';
  import { words } from './words';

  const friends = followFriends(PRESENCE_EVERY_MS);
  let rival = $state.raw<Person | null>(null);
  const w = $derived(words());
  const { titles } = $derived(shellWords());

  function presence({ online, table }: Friend): string {
    if (table) return w.playing;
    return online ? peopleWords().online : peopleWords().offline;
  }
</script>

{#snippet requests(title: string, people: Person[])}
  {#if people.length > 0}
    <Panel {title}>
      <ul class="rows">
        {#each people as person (person.id)}
          <PersonRow {person}><TieButtons {person} {friends} /></PersonRow>
        {/each}
      </ul>
    </Panel>
  {/if}
{/snippet}

{#snippet row(friend: Friend)}
  {const { person, online, table } = $derived(friend)}
  <PersonRow {person} remark={presence(friend)} isOnline={online}>
    {#if table}<a class="button" href={tablePath(table)}>{hallWords().watch}</a>{/if}
    <button
      class={['button', { primary: online && !table }]}
      aria-haspopup="dialog"
      onclick={() => (rival = person)}
    >
      {hallWords().challenge}
    </button>
    <button class="button" onclick={() => messages.writeTo(person)}>{hallWords().message}</button>
    <TieButtons {person} {friends} />
  </PersonRow>
{/snippet}

<Identified>
  {#if club.user?.member}
    <Page width="44rem">
      <h1>{titles.friends}</h1>
      <Awaited answer={friends}>
        {#snippet children(all)}
          {@render requests(w.asking, all.asking)}
          <Panel title={w.friends}>
            {#if all.friends.length > 0}
              <ul class="rows">
                {#each all.friends as friend (friend.person.id)}{@render row(friend)}{/each}
              </ul>
            {:else}
              <p class="empty">{w.none}</p>
            {/if}
          </Panel>
          <FindFriend {friends} />
          {@render requests(w.asked, all.asked)}
        {/snippet}
      </Awaited>
    </Page>
    {#if rival}<PersonMenu person={rival} chats={messages} onclose={() => (rival = null)} />{/if}
  {:else}
    <DeadEnd title={w.forMembers} help={w.forMembersHelp}>
      <div class="buttons">
        <a class="button primary" href={signInPath('register')}>{titles.register}</a>
        <a class="button" href={signInPath('login')}>{titles.login}</a>
      </div>
    </DeadEnd>
  {/if}
</Identified>
