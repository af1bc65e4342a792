<!-- Makes the whole window take records that are dropped or pasted on it. -->
<script lang="ts">
  import { droppedFiles, pickedFiles } from './files';
  import { importer } from './importer.svelte';
  import { words } from './words';

  let { onimport }: { onimport(): void } = $props();

  /** A drag enters each element before it leaves the last, so it is gone only at 0. */
  let depth = $state(0);

  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files') ?? false;

  function ondrop(event: DragEvent) {
    depth = 0;
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    onimport();
    void importer.take(droppedFiles(event.dataTransfer));
  }

  /** Text is pasted in the dialog's own field, where it can be looked over before it is stored. */
  function onpaste(event: ClipboardEvent) {
    const { clipboardData } = event;
    if (!clipboardData?.files.length || clipboardData.getData('text/html')) return;
    event.preventDefault();
    onimport();
    void importer.take(pickedFiles(clipboardData.files));
  }
</script>

<svelte:window
  ondragenter={(event) => hasFiles(event) && depth++}
  ondragleave={() => (depth = Math.max(0, depth - 1))}
  ondragover={(event) => hasFiles(event) && event.preventDefault()}
  {ondrop}
  {onpaste}
/>

{#if depth > 0}<p>{words().dropNow}</p>{/if}

<style>
  p {
    position: fixed;
    inset: 12px;
    z-index: 20;
    display: grid;
    place-items: center;
    border: 3px dashed var(--accent);
    border-radius: var(--radius);
    background: var(--accent-wash);
    color: var(--accent);
    font-size: 1.5rem;
    opacity: 0.94;
    pointer-events: none;
  }
</style>
