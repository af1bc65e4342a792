<!-- Makes an empty collection, and opens it. -->
<script lang="ts">
  import Dialog from '../kit/Dialog.svelte';
  import Form from '../kit/Form.svelte';
  import { router } from '../shell/router.svelte';
  import { collectionPath } from './paths';
  import { recent } from './recent';
  import { makeCollection } from './requests';
  import TitleField from './TitleField.svelte';
  import { words } from './words';

  let { onclose }: { onclose(): void } = $props();

  let title = $state('');
  const w = $derived(words());

  async function make() {
    const from = router.path;
    recent.filled = (await makeCollection(title)).id;
    if (router.path === from) router.go(collectionPath(recent.filled));
  }
</script>

<Dialog title={w.make} narrow {onclose}>
  <Form action={w.create} main onsend={make}><TitleField label={w.name} bind:value={title} /></Form>
</Dialog>
