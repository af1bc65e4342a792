<!-- Ctrl+Z, and Ctrl+Shift+Z or Ctrl+Y. Dialogs and fields with text keep their own. -->
<script lang="ts">
  import type { RecordViewer } from './viewer.svelte';

  let { viewer }: { viewer: RecordViewer } = $props();

  function onkeydown(event: KeyboardEvent) {
    const { target, ctrlKey, metaKey, altKey, shiftKey } = event;
    const key = event.key.toLowerCase();
    const isTyping = target instanceof HTMLInputElement && target.value !== '';
    const isInDialog = target instanceof Element && target.closest('[role=dialog]');
    if (!(ctrlKey || metaKey) || altKey || isTyping || isInDialog) return;
    if (key !== 'z' && !(key === 'y' && ctrlKey)) return;
    event.preventDefault();
    viewer.watch(viewer.revert(key === 'z' && !shiftKey ? 'undo' : 'redo'));
  }
</script>

<svelte:window {onkeydown} />
