<!-- A tournament's officials, whom its organiser names. -->
<script lang="ts">
  import type { Tournament } from '../../api/types';
  import Field from '../../kit/Field.svelte';
  import Form from '../../kit/Form.svelte';
  import IconButton from '../../kit/IconButton.svelte';
  import Panel from '../../kit/Panel.svelte';
  import { entrantName } from '../field';
  import type { Followed } from '../followed.svelte';
  import { words as shared } from '../words';
  import { personNamed } from './people';
  import { words } from './words';

  let { tournament, followed }: { tournament: Tournament; followed: Followed } = $props();
  let name = $state('');
  const w = $derived(words());
  const { organiser, arbiters, you } = $derived(tournament);
  const users = $derived(arbiters.flatMap(({ user }) => user ?? []));

  async function add() {
    const { id } = await personNamed(name);
    await followed.send({ type: 'arbiters', users: [...users, id] });
    name = '';
  }

  function remove(user: string | null) {
    void followed.attempt({ type: 'arbiters', users: users.filter((it) => it !== user) });
  }
</script>

<Panel title={shared().arbiters} help={you.organiser ? w.arbitersHelp : undefined}>
  <ul class="rows">
    <li>
      <span class="one-line">{entrantName(organiser)}</span><span class="tag">
        {shared().organiser}
      </span>
    </li>
    {#each arbiters as arbiter, index (index)}
      <li>
        <span class="grow one-line">{entrantName(arbiter)}</span>
        {#if you.organiser}
          <IconButton
            icon="close"
            label={w.dismiss(entrantName(arbiter))}
            onclick={() => remove(arbiter.user)}
          />
        {/if}
      </li>
    {/each}
  </ul>
  {#if you.organiser}
    <Form action={w.nameArbiter} onsend={add}>
      <Field label={w.memberName} autocomplete="off" required bind:value={name} />
    </Form>
  {/if}
</Panel>
