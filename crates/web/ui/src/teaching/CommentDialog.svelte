<!-- Writes the comment on the position that is shown. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Dialog from '../kit/Dialog.svelte';
  import Form from '../kit/Form.svelte';
  import { words } from '../record/words';
  import type { Teaching } from './teaching.svelte';

  let { teaching, onclose }: { teaching: Teaching; onclose(): void } = $props();

  let text = $state(untrack(() => teaching.page?.comment ?? ''));
  const w = $derived(words());
</script>

<Dialog title={w.comment} {onclose}>
  <Form action={w.save} main onsend={() => teaching.send({ type: 'comment', text }).then(onclose)}>
    <textarea
      class="field"
      rows="6"
      maxlength="10000"
      aria-label={w.comment}
      data-first-focus
      bind:value={text}></textarea>
  </Form>
</Dialog>
