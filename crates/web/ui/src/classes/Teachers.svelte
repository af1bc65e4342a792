<!-- Who teaches a class, and the ways to add and remove one. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import type { Person } from '../api/types';
  import { personName } from '../games/naming';
  import Avatar from '../kit/Avatar.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import Field from '../kit/Field.svelte';
  import Form from '../kit/Form.svelte';
  import Panel from '../kit/Panel.svelte';
  import { router } from '../shell/router.svelte';
  import { CLASSES_PATH } from './paths';
  import type { Send } from './standing';
  import { words } from './words';

  let { teachers, send }: { teachers: Person[]; send: Send } = $props();
  let name = $state('');
  let going = $state.raw<Person | null>(null);
  const losesClass = $derived(going?.id === club.user?.id && !club.user?.admin);
  const w = $derived(words().settings);

  async function add() {
    await send({ type: 'add_teacher', name });
    name = '';
  }

  async function remove(user: string, thenLeaves: boolean) {
    await send({ type: 'remove_teacher', user });
    going = null;
    if (thenLeaves) router.go(CLASSES_PATH, { replace: true });
  }
</script>

<Panel title={w.teachers} help={w.teachersHelp}>
  {#if teachers.length === 0}
    <p class="empty">{w.noTeachers}</p>
  {:else}
    <ul class="rows">
      {#each teachers as teacher (teacher.id)}
        {const shown = $derived(personName(teacher.name))}
        <li>
          <Avatar name={shown} />
          <b class="grow one-line">{shown}</b>
          {#if teachers.length > 1 || club.user?.admin}
            <button class="button" aria-haspopup="dialog" onclick={() => (going = teacher)}>
              {w.remove}<span class="unseen">{shown}</span>
            </button>
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
  <Form action={w.add} onsend={add}>
    <Field label={w.teacherName} autocomplete="off" required bind:value={name} />
  </Form>
</Panel>

{#if going}
  {const { id } = $derived(going)}
  <Dialog title={personName(going.name)} narrow onclose={() => (going = null)}>
    <Form action={w.remove} main onsend={() => remove(id, losesClass)}>
      <p>{losesClass ? w.removeSelfText : w.removeText}</p>
    </Form>
  </Dialog>
{/if}
