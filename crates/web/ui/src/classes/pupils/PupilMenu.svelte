<!-- What a teacher can do about one pupil. Each change says what it means before it is made. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Fetched } from '../../api/fetched.svelte';
  import { Refusal } from '../../api/http';
  import { Worded } from '../../api/refusals';
  import type { ClassId, PupilView } from '../../api/types';
  import { personName } from '../../games/naming';
  import Awaited from '../../kit/Awaited.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import Field from '../../kit/Field.svelte';
  import Form from '../../kit/Form.svelte';
  import ClassChoice from '../ClassChoice.svelte';
  import { myClasses, type Send } from '../standing';
  import type { Enrolment } from './enrolment.svelte';
  import { words } from './words';

  interface Props {
    pupil: PupilView;
    from: ClassId;
    enrolment: Enrolment;
    send: Send;
    onclose(): void;
  }

  const CHANGES = ['rename', 'card', 'move', 'add', 'release', 'erase'] as const;
  type Change = (typeof CHANGES)[number];
  const FOR_ANYONE: Change[] = ['move', 'add', 'release'];

  let { pupil, from, enrolment, send, onclose }: Props = $props();
  const user = untrack(() => pupil.id);
  let change = $state<Change | null>(null);
  let name = $state(untrack(() => pupil.name));
  let to = $state<ClassId | null>(null);
  const others = new Fetched(async () => {
    const all = await myClasses();
    const found = all.filter((it) => it.you === 'teacher' && !it.archived && it.id !== from);
    to = found[0]?.id ?? null;
    return found;
  });
  const w = $derived(words());

  function choose(chosen: Change) {
    change = chosen;
    if (chosen === 'move' || chosen === 'add') void others.refresh();
  }

  /** This refusal's usual words speak to the pupil. */
  function reword(error: unknown): never {
    const hasCardPassword = error instanceof Refusal && error.code === 'own_password_first';
    throw hasCardPassword ? new Worded(w.stillOnCard) : error;
  }

  async function make(chosen: Change) {
    if (chosen === 'rename') await send({ type: 'rename_pupil', user, name });
    else if (chosen === 'card') await enrolment.renew([user]);
    else if (chosen === 'release' || chosen === 'erase') await send({ type: chosen, user });
    else if (to) await send({ type: 'move', user, to, stays: chosen === 'add' }).catch(reword);
    if (chosen === 'erase') enrolment.forget(user);
    onclose();
  }
</script>

{#snippet form(chosen: Change)}
  <Form
    action={chosen === 'erase' ? w.eraseForGood : w.changes[chosen]}
    main
    onsend={() => make(chosen)}
  >
    {#if chosen === 'rename'}
      <Field label={w.newName} autocomplete="off" required data-first-focus bind:value={name} />
    {:else if others.value}
      <ClassChoice classes={others.value} bind:value={to} />
    {/if}
    <p>{w.warnings[chosen]}</p>
  </Form>
{/snippet}

{#key change}
  <Dialog title={personName(pupil.name)} narrow {onclose}>
    {#if !change}
      <div class="menu">
        {#each pupil.managed ? CHANGES : FOR_ANYONE as it (it)}
          <button
            class={['button', { danger: it === 'erase' }]}
            disabled={it === 'card' && enrolment.progress !== null}
            onclick={() => choose(it)}
          >
            {w.changes[it]}
          </button>
        {/each}
      </div>
      {#if !pupil.managed}<p class="quiet">{w.ownAccount}</p>{/if}
    {:else if change !== 'move' && change !== 'add'}
      {@render form(change)}
    {:else if others.value === null}
      <Awaited answer={others} />
    {:else if others.value.length > 0}
      {@render form(change)}
    {:else}
      <p class="empty">{w.noOtherClass}</p>
    {/if}
  </Dialog>
{/key}
