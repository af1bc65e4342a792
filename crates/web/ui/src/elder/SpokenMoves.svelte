<!-- While mounted, speaks a table's moves as they are made. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { on } from 'svelte/events';
  import type { Snapshot } from '../api/types';
  import { preferences } from '../settings/preferences.svelte';
  import { commentary } from './commentary';
  import { speak, unlockSpeech, wakeVoices } from './speech';

  let { table }: { table: Snapshot } = $props();
  let before = untrack(() => table);

  onMount(wakeVoices);
  onMount(() => on(window, 'click', unlockSpeech, { capture: true, once: true }));
  $effect(() => {
    const after = table;
    // Of two tabs at one table, only the one in view speaks.
    if (!document.hidden) untrack(() => speak(commentary(before, after), preferences.soundVolume));
    before = after;
  });
</script>
