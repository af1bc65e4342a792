<!-- The fields for the title, the due date and the note of a piece of homework. -->
<script lang="ts">
  import Field from '../kit/Field.svelte';
  import TextArea from './TextArea.svelte';
  import { words } from './setting/words';

  interface Props {
    title: string;
    /** A day, or empty. */
    due: string;
    note: string;
    earliest?: string;
  }

  let {
    title = $bindable(),
    due = $bindable(),
    note = $bindable(),
    earliest = '2000-01-01',
  }: Props = $props();

  const w = $derived(words());
</script>

<Field label={w.title} required maxlength={80} bind:value={title} />
<Field label={w.due} type="date" min={earliest} max="2199-12-31" bind:value={due} />
<TextArea label={w.note} most={1000} bind:value={note} />
