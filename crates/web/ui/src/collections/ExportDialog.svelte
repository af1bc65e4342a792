<!-- Offers a collection, or the chapter on show, as one file. -->
<script lang="ts">
  import { href } from '../api/routes';
  import type { CollectionContents, RecordFormat } from '../api/types';
  import Choice from '../kit/Choice.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import FileLinks from '../library/FileLinks.svelte';
  import { words } from './words';

  interface Props {
    contents: CollectionContents;
    chapter?: string;
    onclose(): void;
  }

  let { contents, chapter, onclose }: Props = $props();

  let extent = $state<'whole' | 'thisChapter'>('whole');
  const w = $derived(words());
  const { id, game } = $derived(contents);

  function file(format: RecordFormat): string {
    const query = { format, chapter: extent === 'whole' ? undefined : chapter };
    return href('/app/collections/{id}/export', { id, query });
  }
</script>

<Dialog title={w.export} narrow {onclose}>
  {#if contents.chapters.length > 1}
    <Choice
      legend={w.extent}
      options={['whole', 'thisChapter'] as const}
      label={(option) => w[option]}
      value={extent}
      onchange={(option) => (extent = option)}
    />
  {/if}
  <p class="quiet">{w.exportHelp}</p>
  <FileLinks {game} {file} />
</Dialog>
