<!-- A button that ends another admin's being one, after asking. -->
<script lang="ts">
  import { post } from '../api/http';
  import type { Person } from '../api/types';
  import { personName } from '../games/naming';
  import Dialog from '../kit/Dialog.svelte';
  import Form from '../kit/Form.svelte';
  import { words } from './words';

  let { person, ondone }: { person: Person; ondone(): void } = $props();
  let asking = $state(false);
  const w = $derived(words().measures);

  const demote = () => post('/app/admin/people/{id}/demote', { id: person.id }).then(ondone);
</script>

<button class="button danger" onclick={() => (asking = true)}>{w.demote}</button>

{#if asking}
  <Dialog title={personName(person.name)} narrow onclose={() => (asking = false)}>
    <Form action={w.demote} main onsend={demote}><p>{w.demoteText}</p></Form>
  </Dialog>
{/if}
