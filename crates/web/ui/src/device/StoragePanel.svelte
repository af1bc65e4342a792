<!-- How much the device has stored, and how safely. -->
<script lang="ts">
  import Panel from '../kit/Panel.svelte';
  import { sizeText } from '../library/import/words';
  import { readiness } from './readiness.svelte';
  import StorageNote from './StorageNote.svelte';
  import { words } from './words';

  const w = $derived(words());
  let used = $state(0);

  $effect(() => {
    void readiness.isComplete;
    navigator.storage?.estimate?.().then(
      ({ usage }) => (used = usage ?? 0),
      () => {},
    );
  });
</script>

<Panel title={w.storage}>
  {#if used > 0}<p>{w.used(sizeText(used))}</p>{/if}
  <StorageNote />
</Panel>
