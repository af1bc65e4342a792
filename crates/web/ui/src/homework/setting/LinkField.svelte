<!-- Takes pasted links, and hands on the ids that `read` finds in them. -->
<script lang="ts">
  import { Worded } from '../../api/refusals';
  import Field from '../../kit/Field.svelte';
  import Form from '../../kit/Form.svelte';
  import { words } from './words';

  let {
    label,
    read,
    onadd,
  }: { label: string; read(text: string): string[]; onadd(ids: string[]): Promise<void> } =
    $props();

  let text = $state('');

  async function send() {
    const ids = read(text);
    if (ids.length === 0) throw new Worded(words().notALink);
    await onadd(ids);
    text = '';
  }
</script>

<Form action={words().add} done={words().added} onsend={send}>
  <Field {label} inputmode="url" bind:value={text} />
</Form>
