<!-- Takes pasted links, and hands on the ids that `pattern` captures in them. -->
<script lang="ts">
  import { Worded } from '../../api/refusals';
  import Field from '../../kit/Field.svelte';
  import Form from '../../kit/Form.svelte';
  import { words } from './words';

  let {
    label,
    pattern,
    onadd,
  }: { label: string; pattern: RegExp; onadd(ids: string[]): Promise<void> } = $props();

  let text = $state('');

  async function send() {
    // A field of one line may run pasted lines together.
    const links = text.replace(/https?:/g, ' $&');
    const ids = [...links.matchAll(pattern)].flatMap((match) => match[1] ?? []);
    if (ids.length === 0) throw new Worded(words().notALink);
    await onadd(ids);
    text = '';
  }
</script>

<Form action={words().add} done={words().added} onsend={send}>
  <Field {label} inputmode="url" bind:value={text} />
</Form>
