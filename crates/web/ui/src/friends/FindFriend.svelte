<!-- Finds a member who is online by their name, to ask them to be a friend. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import { Fetched } from '../api/fetched.svelte';
  import { get } from '../api/http';
  import type { Friends, Person } from '../api/types';
  import { isBlocked } from '../chat/blocking';
  import { words as hallWords } from '../hall/words';
  import Awaited from '../kit/Awaited.svelte';
  import Panel from '../kit/Panel.svelte';
  import { mayHaveFriends, tieWith } from './friendship';
  import PersonRow from './PersonRow.svelte';
  import TieButtons from './TieButtons.svelte';
  import { words } from './words';

  let { friends }: { friends: Fetched<Friends> } = $props();
  let sought = $state('');

  const w = $derived(words());
  const name = $derived(sought.trim());
  const mayAsk = (it: Person) => mayHaveFriends(it) && it.id !== club.user?.id && !isBlocked(it.id);
  const found = new Fetched(async () =>
    name ? (await get('/app/hall/people', { query: { name } })).filter(mayAsk) : null,
  );
</script>

<Panel title={w.find} help={w.findHelp}>
  <input
    class="field"
    type="search"
    placeholder={hallWords().findByName}
    aria-label={hallWords().findByName}
    bind:value={sought}
    oninput={() => found.refresh()}
  />
  {#if name}
    <Awaited answer={found}>
      {#snippet children(people)}
        {#if people?.length}
          <ul class="rows">
            {#each people as person (person.id)}
              {const tie = $derived(friends.value ? tieWith(person.id, friends.value) : 'none')}
              <PersonRow {person} remark={tie === 'none' ? undefined : w.ties[tie]}>
                <TieButtons {person} {friends} />
              </PersonRow>
            {/each}
          </ul>
        {:else}
          <p class="empty">{w.nobodyFound}</p>
        {/if}
      {/snippet}
    </Awaited>
  {/if}
</Panel>
