<!-- Where we stand with one person, for their menu and their profile. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import type { Person } from '../api/types';
  import { isBlocked } from '../chat/blocking';
  import { followFriends, mayHaveFriends, tieWith } from './friendship';
  import TieButtons from './TieButtons.svelte';
  import { words } from './words';

  let { person }: { person: Person } = $props();
  const friends = followFriends();
  const tie = $derived(friends.value ? tieWith(person.id, friends.value) : 'none');
  const isPossible = $derived(
    [club.user, person].every(mayHaveFriends) &&
      person.id !== club.user?.id &&
      !isBlocked(person.id),
  );
</script>

{#if isPossible}
  <div class="buttons" role="group" aria-label={words().friend}>
    <TieButtons {person} {friends} />
    <span class="quiet" aria-live="polite">{tie === 'none' ? '' : words().ties[tie]}</span>
  </div>
{/if}

<style>
  div {
    align-items: center;
  }
</style>
