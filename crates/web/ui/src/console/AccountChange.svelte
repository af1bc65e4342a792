<!-- The form with which an admin changes someone's name, class or teaching, or deletes them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Fetched } from '../api/fetched.svelte';
  import { get, post } from '../api/http';
  import type { PersonDetails } from '../api/types';
  import ClassChoice from '../classes/ClassChoice.svelte';
  import '../classes/refusals';
  import Awaited from '../kit/Awaited.svelte';
  import Field from '../kit/Field.svelte';
  import Form from '../kit/Form.svelte';
  import { words } from './words';

  interface Props {
    person: PersonDetails;
    change: 'name' | 'class' | 'appoint' | 'dismiss' | 'delete';
    ondone(): void;
  }

  let { person, change, ondone }: Props = $props();
  let text = $state(untrack(() => person.name));
  let chosen = $state(untrack(() => person.classes[0] ?? null));
  const classes = new Fetched(async () =>
    (await get('/api/v1/classes')).filter((it) => !it.archived || person.classes.includes(it.id)),
  );
  const w = $derived(words().changes);

  async function send() {
    const { id } = person;
    if (change === 'name') await post('/app/admin/people/{id}/name', { id, body: { text } });
    else if (change === 'delete') await post('/app/admin/people/{id}/delete', { id });
    else if (change === 'class')
      await post('/app/admin/people/{id}/class', { id, body: { class: chosen } });
    else
      await post('/app/admin/people/{id}/teacher', { id, body: { teacher: change === 'appoint' } });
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
        {#if chosen && person.classes.length > 1}<p>{w.leavesOthers}</p>{/if}
      </Form>
    {/snippet}
  </Awaited>
{:else if change === 'appoint'}
  <Form action={w.appoint} main onsend={send}><p>{w.appointText}</p></Form>
{:else if change === 'dismiss'}
  <Form action={w.dismiss} main onsend={send}><p>{w.dismissText}</p></Form>
{:else}
  <Form action={w.deleteForGood} main onsend={send}><p>{w.deleteText}</p></Form>
{/if}
