<!-- Those who have brought the class's code, and wait to be let in. -->
<script lang="ts">
  import type { Person } from '../../api/types';
  import { personName } from '../../games/naming';
  import Form from '../../kit/Form.svelte';
  import Panel from '../../kit/Panel.svelte';
  import Trouble from '../../kit/Trouble.svelte';
  import type { Send } from '../standing';
  import { words } from './words';

  let { applicants, send }: { applicants: Person[]; send: Send } = $props();
  let trouble = $state.raw<unknown>(null);
  const w = $derived(words());

  function answer(people: Person[], admitted: boolean) {
    trouble = null;
    return send({ type: 'admit', users: people.map(({ id }) => id), admitted });
  }
</script>

{#snippet button(label: string, person: Person, admitted: boolean)}
  <button
    class={['button', { primary: admitted }]}
    onclick={() => answer([person], admitted).catch((error) => (trouble = error))}
  >
    {label}<span class="unseen">{personName(person.name)}</span>
  </button>
{/snippet}

<Panel title={w.applicants(applicants.length)} help={w.applicantsHelp}>
  <ul class="rows">
    {#each applicants as person (person.id)}
      <li>
        <b class="grow">{personName(person.name)}</b>
        {@render button(w.turnAway, person, false)}
        {@render button(w.admit, person, true)}
      </li>
    {/each}
  </ul>
  <Trouble {trouble} />
  {#if applicants.length > 1}
    <Form action={w.admitAll} main onsend={() => answer(applicants, true)} />
  {/if}
</Panel>

<style>
  b {
    overflow-wrap: anywhere;
  }
</style>
