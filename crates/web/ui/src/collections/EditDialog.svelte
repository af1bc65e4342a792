<!-- Renames a collection, or deletes it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Confirm from '../kit/Confirm.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import Form from '../kit/Form.svelte';
  import Trouble from '../kit/Trouble.svelte';
  import { router } from '../shell/router.svelte';
  import type { Editing } from './editing';
  import { shelfPath } from './paths';
  import { changeCollection, deleteCollection } from './requests';
  import TitleField from './TitleField.svelte';
  import { words } from './words';

  let { contents, onchanged, onclose }: Editing = $props();

  let title = $state(untrack(() => contents.title));
  let isAsking = $state(false);
  let trouble = $state.raw<unknown>(null);
  const w = $derived(words());

  async function rename() {
    await changeCollection(contents.id, { type: 'rename', title });
    await onchanged();
    onclose();
  }

  async function discard() {
    const from = router.path;
    try {
      await deleteCollection(contents.id);
      if (router.path === from) router.go(shelfPath({ mine: true, words: '' }), { replace: true });
    } catch (error) {
      trouble = error;
    }
  }
</script>

<Dialog title={w.editTitle} narrow {onclose}>
  <Form action={w.rename} main onsend={rename}>
    <TitleField label={w.name} bind:value={title} />
  </Form>
  <button class="button danger" onclick={() => (isAsking = true)}>{w.deleting.yes}</button>
  <Trouble {trouble} />
</Dialog>
{#if isAsking}
  <Confirm question={w.deleting} onyes={discard} onclose={() => (isAsking = false)} />
{/if}
