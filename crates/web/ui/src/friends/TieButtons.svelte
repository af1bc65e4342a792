<!-- The ways to change where we stand with one person: ask, answer, withdraw or end it. -->
<script lang="ts">
  import type { Fetched } from '../api/fetched.svelte';
  import { post, Refusal } from '../api/http';
  import { explain } from '../api/refusals';
  import type { Friends, Person } from '../api/types';
  import { personName } from '../games/naming';
  import Confirm from '../kit/Confirm.svelte';
  import { tieWith } from './friendship';
  import { words } from './words';

  let { person, friends }: { person: Person; friends: Fetched<Friends> } = $props();
  let isBusy = $state(false);
  let isAsking = $state(false);
  let trouble = $state.raw<unknown>(null);

  const w = $derived(words());
  const tie = $derived(friends.value && tieWith(person.id, friends.value));
  const isFull = $derived(trouble instanceof Refusal && trouble.code === 'too_long');
  /** One button serves every tie, so that it keeps the focus as the tie changes. */
  const main = $derived(
    {
      none: { label: w.add, act: () => want(true) },
      asking: { label: w.accept, act: () => want(true) },
      asked: { label: w.withdraw, act: () => want(false) },
      friend: { label: w.remove, act: () => (isAsking = true) },
    }[tie ?? 'none'],
  );

  async function want(wanted: boolean) {
    if (isBusy) return;
    [isBusy, trouble] = [true, null];
    await post('/app/people/{id}/friend', { id: person.id, body: { wanted } }).catch(
      (error) => (trouble = error),
    );
    // The change may have been made even if its answer was lost.
    await friends.refresh();
    isBusy = false;
  }
</script>

{#if tie === 'asking'}<button class="button" onclick={() => want(false)}>{w.decline}</button>{/if}
<button
  class={['button', { primary: tie === 'asking' }]}
  disabled={!tie && !friends.trouble}
  aria-busy={isBusy}
  onclick={main.act}
>
  {main.label}
</button>
{#if trouble}<p class="trouble" role="alert">{isFull ? w.tooMany : explain(trouble)}</p>{/if}
{#if isAsking}
  <Confirm
    question={w.removal(personName(person.name))}
    onyes={() => want(false)}
    onclose={() => (isAsking = false)}
  />
{/if}

<style>
  [aria-busy='true'] {
    opacity: 0.6;
  }

  p {
    flex-basis: 100%;
  }
</style>
