<!-- The form with which an admin renames someone, puts them in a class, or deletes their account. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Fetched } from '../api/fetched.svelte';
  import { get, post } from '../api/http';
  import type { PersonDetails } from '../api/types';
  import Awaited from '../kit/Awaited.svelte';
  import Field from '../kit/Field.svelte';
  import Form from '../kit/Form.svelte';
  import ClassChoice from './class/ClassChoice.svelte';
  import { words } from './words';

  interface Props {
    person: PersonDetails;
    change: 'name' | 'class' | 'delete';
    ondone(): void;
  }

  let { person, change, ondone }: Props = $props();
  let text = $state(untrack(() => person.name));
  let chosen = $state(untrack(() => person.classes[0] ?? null));
  const classes = new Fetched(() => get('/app/admin/classes'));
  const w = $derived(words().changes);

  async function send() {
    const { id } = person;
    if (change === 'name') await post('/app/admin/people/{id}/name', { id, body: { text } });
    else if (change === 'delete') await post('/app/admin/people/{id}/delete', { id });
    else await post('/app/admin/people/{id}/class', { id, body: { class: chosen } });
    ondone();
  }

  $effect(() => {
    if (change === 'class') void classes.refresh();
  });
</script>

{#if change === 'name'}
  <Form action={w.name} main onsend={send}>
    <Field label={w.newName} hint={w.nameHint} required data-first-focus bind:value={text} />
  </Form>
{:else if change === 'class'}
  <Awaited answer={classes}>
    {#snippet children(classes)}
      <Form action={w.move} main onsend={send}>
        <ClassChoice {classes} none={w.noClass} bind:value={chosen} />
        <p>{chosen ? w.inClass : w.outOfClass}</p>
      </Form>
    {/snippet}
  </Awaited>
{:else}
  <Form action={w.deleteForGood} main onsend={send}><p>{w.deleteText}</p></Form>
{/if}
