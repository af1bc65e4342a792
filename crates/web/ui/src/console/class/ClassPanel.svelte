<!-- One class: its pupils, its name, and new cards for those who have not logged in. -->
<script lang="ts">
  import { post } from '../../api/http';
  import type { ClassView } from '../../api/types';
  import Dialog from '../../kit/Dialog.svelte';
  import Field from '../../kit/Field.svelte';
  import Form from '../../kit/Form.svelte';
  import Panel from '../../kit/Panel.svelte';
  import PeopleList from '../PeopleList.svelte';
  import { className, LONGEST_CLASS_NAME } from './naming';
  import { words } from './words';

  interface Props {
    group: ClassView;
    onrenew(names: string[]): Promise<void>;
    onchange(): void;
  }

  let { group, onrenew, onchange }: Props = $props();
  let asking = $state<'name' | 'cards' | null>(null);
  let name = $state('');
  let isOpen = $state(false);
  const absent = $derived(group.pupils.filter((pupil) => pupil.new).map((pupil) => pupil.name));
  const w = $derived(words());

  async function rename() {
    await post('/app/admin/classes/name', { body: { class: group.id, name } });
    asking = null;
    onchange();
  }

  async function renew() {
    await onrenew(absent);
    asking = null;
  }
</script>

<Panel title={className(group)} help={w.size(group.pupils.length, absent.length)}>
  <div class="buttons">
    <button class="button" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
      {w.pupils}
    </button>
    <button class="button" onclick={() => ([asking, name] = ['name', group.name])}>
      {w.rename}
    </button>
    {#if absent.length > 0}
      <button class="button" onclick={() => (asking = 'cards')}>{w.renew}</button>
    {/if}
  </div>
  {#if isOpen}<PeopleList people={group.pupils} {onchange} />{/if}
</Panel>

{#if asking}
  <Dialog title={className(group)} narrow onclose={() => (asking = null)}>
    {#if asking === 'name'}
      <Form action={w.rename} main onsend={rename}>
        <Field
          label={w.className}
          maxlength={LONGEST_CLASS_NAME}
          data-first-focus
          bind:value={name}
        />
      </Form>
    {:else}
      <Form action={w.renew} main onsend={renew}><p>{w.renewText(absent)}</p></Form>
    {/if}
  </Dialog>
{/if}
