<!-- Changes the title, the due date and the note of homework that has been set. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { post } from '../../api/http';
  import type { HomeworkCard } from '../../api/types';
  import Dialog from '../../kit/Dialog.svelte';
  import Form from '../../kit/Form.svelte';
  import { dayOf, endOf } from '../due';
  import HeadingFields from '../HeadingFields.svelte';
  import { words } from './words';

  let {
    card,
    onsaved,
    onclose,
  }: { card: HomeworkCard; onsaved(): Promise<void>; onclose(): void } = $props();

  const old = untrack(() => card);

  let title = $state(old.title);
  let due = $state(dayOf(old.due_at));
  let note = $state(old.note);

  async function send() {
    // A script may have set an hour, which is kept with its day.
    const due_at = due === dayOf(old.due_at) ? old.due_at : endOf(due);
    await post('/app/homework/{id}/change', { id: old.id, body: { title, note, due_at } });
    await onsaved();
    onclose();
  }
</script>

<Dialog title={words().edit} narrow {onclose}>
  <Form action={words().save} main onsend={send}>
    <HeadingFields bind:title bind:due bind:note />
  </Form>
</Dialog>
