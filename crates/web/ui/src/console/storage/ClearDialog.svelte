<!-- Asks before deleting what one person, or every guest, has stored. -->
<script lang="ts">
  import { post } from '../../api/http';
  import type { Whose } from '../../api/types';
  import Dialog from '../../kit/Dialog.svelte';
  import Form from '../../kit/Form.svelte';
  import Switch from '../../kit/Switch.svelte';
  import { words } from './words';

  let { name, whose, onclose }: { name: string; whose: Whose; onclose(): void } = $props();
  let everything = $state(false);
  const w = $derived(words());

  async function clear() {
    await post('/app/admin/storage/clear', { body: { whose, everything } });
    onclose();
  }
</script>

<Dialog title={name} narrow {onclose}>
  <Form action={w.imports} main onsend={clear}>
    <p>{w.forGood}</p>
    <Switch label={w.everything} bind:checked={everything} />
  </Form>
</Dialog>
